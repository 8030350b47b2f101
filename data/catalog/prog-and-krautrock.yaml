- name: Pink Floyd
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, progressive rock, psychedelic rock, art rock, classic rock]
  moods: [atmospheric, reflective, epic]
  sound: slow, vast soundscapes and aching guitar solos about alienation
  kin: [Porcupine Tree, Camel, King Crimson, Genesis, The Alan Parsons Project, Eloy, Syd Barrett, The Moody Blues]
  tracks: |
    Wish You Were Here | 1975 | Wish You Were Here | 2 | melancholic, warm | longing, friendship
    Comfortably Numb | 1979 | The Wall | 3 | epic, melancholic | mental health
    Another Brick in the Wall, Pt. 2 | 1979 | The Wall | 3 | rebellious, groovy | protest, growing up
    Time | 1973 | The Dark Side of the Moon | 3 | reflective, epic | death, growing up
    Money | 1973 | The Dark Side of the Moon | 3 | groovy, confident | money | explicit
    Breathe (In the Air) | 1973 | The Dark Side of the Moon | 2 | dreamy, mellow | work
    Shine On You Crazy Diamond | 1975 | Wish You Were Here | 2 | atmospheric, epic | friendship, mental health
    Echoes | 1971 | Meddle | 2 | psychedelic, epic | sea
    Fearless | 1971 | Meddle | 2 | mellow, hopeful | perseverance | deep
    Marooned | 1994 | The Division Bell | 2 | atmospheric, lonely | | instrumental; deep
- name: Genesis
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, art rock, pop rock]
  moods: [complex, epic, lush]
  sound: twelve-string English fantasias that later hardened into sleek pop
  kin: [Yes, Marillion, Camel, King Crimson, Big Big Train, Gentle Giant, Peter Gabriel, Phil Collins]
  tracks: |
    Invisible Touch | 1986 | Invisible Touch | 4 | danceable, happy | desire | genre pop rock
    That's All | 1983 | Genesis | 3 | groovy, bittersweet | heartbreak | genre pop rock
    The Carpet Crawlers | 1974 | The Lamb Lies Down on Broadway | 2 | dreamy, hypnotic | fantasy
    Firth of Fifth | 1973 | Selling England by the Pound | 3 | epic, complex | nature
    Land of Confusion | 1986 | Invisible Touch | 4 | anthemic,tense | protest
    Follow You Follow Me | 1978 | ...And Then There Were Three... | 2 | warm,romantic | love
    Mama | 1983 | Genesis | 3 | dark,tense | desire
    Entangled | 1976 | A Trick of the Tail | 1 | dreamy, ethereal | | deep
- name: Yes
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, symphonic prog, art rock]
  moods: [complex, uplifting, epic]
  sound: high, bright harmonies over growling bass and virtuoso suites
  kin: [Genesis, "Emerson, Lake & Palmer", King Crimson, Rush, Gentle Giant, Wobbler, Renaissance]
  tracks: |
    Owner of a Lonely Heart | 1983 | 90125 | 4 | groovy, confident | loneliness | genre pop rock
    Roundabout | 1971 | Fragile | 4 | complex, energetic | travel | from JoJo's Bizarre Adventure
    I've Seen All Good People | 1971 | The Yes Album | 3 | uplifting, warm
    Close to the Edge | 1972 | Close to the Edge | 4 | epic, complex, spiritual
    And You and I | 1972 | Close to the Edge | 3 | lush, epic | love
    Starship Trooper | 1971 | The Yes Album | 4 | epic,uplifting | space
    Long Distance Runaround | 1971 | Fragile | 3 | complex,playful
    To Be Over | 1974 | Relayer | 2 | dreamy,complex | | deep
- name: King Crimson
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, art rock, experimental rock]
  moods: [complex, dark, epic]
  sound: Mellotron grandeur, jagged riffs and interlocking guitar mathematics
  kin: [Van der Graaf Generator, Yes, Genesis, Gentle Giant, Änglagård, Magma, "Emerson, Lake & Palmer", TOOL]
  tracks: |
    21st Century Schizoid Man | 1969 | In the Court of the Crimson King | 5 | aggressive, complex | war
    Epitaph | 1969 | In the Court of the Crimson King | 2 | epic, sad | death
    I Talk to the Wind | 1969 | In the Court of the Crimson King | 1 | calm, melancholic | loneliness
    Starless | 1974 | Red | 3 | dark, epic | loneliness
    Red | 1974 | Red | 4 | heavy, tense | | instrumental
    The Court of the Crimson King | 1969 | In the Court of the Crimson King | 3 | epic,dark | fantasy
    Elephant Talk | 1981 | Discipline | 4 | quirky,complex
    Matte Kudasai | 1981 | Discipline | 1 | dreamy, tender | longing | deep
- name: Rush
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, hard rock]
  moods: [complex, energetic, epic]
  sound: precision power-trio workouts with piercing vocals and bookish lyrics
  kin: [Yes, Kansas, Led Zeppelin, Genesis, Budgie, Porcupine Tree, Dream Theater]
  tracks: |
    Tom Sawyer | 1981 | Moving Pictures | 4 | confident, complex | identity
    Limelight | 1981 | Moving Pictures | 4 | uplifting, energetic | identity
    The Spirit of Radio | 1980 | Permanent Waves | 5 | euphoric, complex | music
    YYZ | 1981 | Moving Pictures | 5 | complex, energetic | | instrumental
    Subdivisions | 1982 | Signals | 4 | melancholic, anthemic | growing up
    Closer to the Heart | 1977 | A Farewell to Kings | 3 | hopeful,uplifting
    Working Man | 1974 | Rush | 4 | heavy,raw | work
    Losing It | 1982 | Signals | 2 | sad, reflective | | deep
- name: Jethro Tull
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, folk rock, hard rock]
  moods: [complex, quirky]
  instruments: [flute]
  sound: snorting flute, heavy riffs and sardonic minstrel tales
  kin: [Genesis, Gentle Giant, Focus, Traffic, Steeleye Span, Wishbone Ash]
  tracks: |
    Aqualung | 1971 | Aqualung | 4 | heavy, complex | storytelling
    Locomotive Breath | 1971 | Aqualung | 4 | heavy, tense
    Thick as a Brick | 1972 | Thick as a Brick | 3 | complex, playful | growing up
    Bourée | 1969 | Stand Up | 3 | playful, groovy | | instrumental
    Wond'ring Aloud | 1971 | Aqualung | 1 | tender, warm | love | deep
- name: "Emerson, Lake & Palmer"
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, symphonic prog]
  moods: [complex, epic]
  instruments: [synthesizer, organ]
  sound: bombastic Moog and organ assaults on the classical repertoire
  kin: [Yes, King Crimson, Genesis, Premiata Forneria Marconi, Egg, Atomic Rooster]
  tracks: |
    Lucky Man | 1970 | Emerson, Lake & Palmer | 2 | bittersweet, reflective | war, storytelling
    From the Beginning | 1972 | Trilogy | 2 | mellow, reflective | love
    Tarkus | 1971 | Tarkus | 5 | complex, epic | war
    Hoedown | 1972 | Trilogy | 5 | energetic, playful | | instrumental
- name: The Moody Blues
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, progressive rock, psychedelic rock, art rock]
  moods: [lush, dreamy, romantic]
  sound: Mellotron-swathed cosmic ballads with choral harmonies
  kin: [Procol Harum, Electric Light Orchestra, The Alan Parsons Project, Pink Floyd, Renaissance, Camel]
  tracks: |
    Nights in White Satin | 1967 | Days of Future Passed | 2 | lush, passionate | longing, night
    Tuesday Afternoon | 1967 | Days of Future Passed | 3 | dreamy, psychedelic | nature
    Question | 1970 | A Question of Balance | 4 | epic, passionate | war, love
    Your Wildest Dreams | 1986 | The Other Side of Life | 3 | nostalgic, uplifting | longing
- name: Camel
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, symphonic prog]
  moods: [dreamy, complex, warm]
  sound: lyrical guitar and flute in flowing, mostly wordless suites
  kin: [Caravan, Pink Floyd, Genesis, Focus, Eloy, Khan]
  tracks: |
    Lady Fantasy | 1974 | Mirage | 4 | epic, complex | longing
    Rhayader | 1975 | The Snow Goose | 3 | playful, lush | | instrumental
    Ice | 1979 | I Can See Your House from Here | 2 | melancholic, atmospheric | | instrumental
- name: Gentle Giant
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, progressive rock, art rock]
  moods: [complex, quirky]
  sound: madrigal counterpoint and knotty funk on dozens of instruments
  kin: [Yes, King Crimson, Jethro Tull, Genesis, Hatfield and the North, Wobbler]
  tracks: |
    Proclamation | 1974 | The Power and the Glory | 4 | complex, groovy
    Think of Me with Kindness | 1972 | Octopus | 2 | tender, melancholic | farewell
    On Reflection | 1975 | Free Hand | 3 | complex, quirky
- name: Van der Graaf Generator
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, progressive rock, art rock]
  moods: [dark, passionate, complex]
  instruments: [saxophone, organ]
  sound: existential howling over churning organ and doubled saxophones
  kin: [King Crimson, Genesis, Gentle Giant, Magma, Comus, Soft Machine]
  tracks: |
    Killer | 1970 | H to He, Who Am the Only One | 4 | dark, heavy | loneliness, sea
    Refugees | 1970 | The Least We Can Do Is Wave to Each Other | 2 | tender, lush | farewell
    Man-Erg | 1971 | Pawn Hearts | 4 | epic, tense | identity
- name: Caravan
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, progressive rock, canterbury scene]
  moods: [playful, warm, complex]
  sound: tea-and-biscuits whimsy with long fuzz-organ solos
  kin: [Camel, Hatfield and the North, Soft Machine, Khan, Kevin Ayers, Egg]
  tracks: |
    Golf Girl | 1971 | In the Land of Grey and Pink | 3 | playful, sunny | love
    Winter Wine | 1971 | In the Land of Grey and Pink | 3 | dreamy, warm | fantasy
    Nine Feet Underground | 1971 | In the Land of Grey and Pink | 3 | complex, groovy
- name: Soft Machine
  country: GB
  voice: none
  fame: 2
  genres: [progressive rock, canterbury scene, jazz fusion]
  moods: [complex, hypnotic]
  sound: buzzing organ and tape loops drifting from psychedelia into jazz
  kin: [Robert Wyatt, Hatfield and the North, Caravan, Gong, Egg, Kevin Ayers]
  tracks: |
    Moon in June | 1970 | Third | 3 | complex, psychedelic | longing | vocal; voice male; language en
    Out-Bloody-Rageous | 1970 | Third | 3 | hypnotic, complex
    The Tale of Taliesin | 1976 | Softs | 3 | atmospheric, complex
- name: Gong
  country: FR
  language: en
  voice: mixed
  fame: 2
  genres: [progressive rock, space rock, psychedelic rock, canterbury scene]
  moods: [psychedelic, quirky]
  sound: pixie mythology, glissando guitar and spiralling jazz-rock jams
  kin: [Hawkwind, Soft Machine, Khan, Kevin Ayers, Guru Guru, Caravan]
  tracks: |
    Master Builder | 1974 | You | 4 | hypnotic, psychedelic | faith
    A Sprinkling of Clouds | 1974 | You | 3 | hypnotic, atmospheric | | instrumental
    Flying Teapot | 1973 | Flying Teapot | 3 | quirky, groovy | space
- name: Hawkwind
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, space rock, psychedelic rock, hard rock]
  moods: [hypnotic, heavy, psychedelic]
  sound: one-chord biker riffs hurtling through whooshing electronics
  kin: [Gong, Amon Düül II, Pink Floyd, NEU!, Motörhead, Eloy]
  tracks: |
    Silver Machine | 1972 | | 4 | hypnotic, energetic | space
    Master of the Universe | 1971 | In Search of Space | 4 | heavy, hypnotic | space
    Hurry On Sundown | 1970 | Hawkwind | 3 | psychedelic, hopeful
- name: Frank Zappa
  aliases: [Zappa, The Mothers of Invention]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, experimental rock, progressive rock, jazz fusion, avant-prog]
  moods: [quirky, complex, funny]
  sound: fiendish arrangements, smutty satire and sprawling guitar solos
  kin: [Captain Beefheart & His Magic Band, Gong, Soft Machine, Gentle Giant, Todd Rundgren, Phish]
  tracks: |
    Peaches en Regalia | 1969 | Hot Rats | 4 | playful, complex | | instrumental
    Bobby Brown Goes Down | 1979 | Sheik Yerbouti | 2 | funny, smooth | storytelling | explicit
    Watermelon in Easter Hay | 1979 | Joe's Garage | 2 | melancholic, reflective | | explicit
    Don't Eat the Yellow Snow | 1974 | Apostrophe (') | 3 | funny, groovy | winter
    Inca Roads | 1975 | One Size Fits All | 4 | complex, quirky | space
- name: Renaissance
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, progressive rock, symphonic prog]
  moods: [lush, epic]
  sound: a crystalline soprano over Russian-romantic piano and orchestra
  kin: [Curved Air, Yes, The Moody Blues, Genesis, Camel, Sandy Denny]
  tracks: |
    Northern Lights | 1978 | A Song for All Seasons | 3 | uplifting, lush | home
    Carpet of the Sun | 1973 | Ashes Are Burning | 3 | sunny, lush | nature
    Mother Russia | 1974 | Turn of the Cards | 3 | epic, melancholic | history
- name: Focus
  country: NL
  voice: none
  fame: 3
  genres: [rock, progressive rock, jazz fusion]
  moods: [complex, playful]
  sound: yodelling, flute and fleet baroque-jazz guitar
  kin: [Camel, Jethro Tull, Premiata Forneria Marconi, "Emerson, Lake & Palmer", Caravan, Yes]
  tracks: |
    Hocus Pocus | 1971 | Moving Waves | 5 | quirky, energetic | | from Baby Driver
    Sylvia | 1972 | Focus 3 | 3 | uplifting, warm
    House of the King | 1970 | | 4 | playful, energetic
- name: Mike Oldfield
  country: GB
  voice: none
  fame: 4
  genres: [progressive rock, new age, art rock]
  moods: [hypnotic, lush, epic]
  sound: side-long, one-man tapestries of folk melody and keening guitar
  kin: [Camel, The Alan Parsons Project, Pink Floyd, Kevin Ayers, Popol Vuh, Vangelis]
  tracks: |
    Tubular Bells | 1973 | Tubular Bells | 3 | hypnotic, eerie | | from The Exorcist
    Moonlight Shadow | 1983 | Crises | 4 | bittersweet, uplifting | grief, night | vocal; voice female; language en; with Maggie Reilly; genre pop rock
    Ommadawn | 1975 | Ommadawn | 3 | epic, hypnotic
    In Dulci Jubilo | 1975 | | 4 | happy, playful | christmas
- name: The Alan Parsons Project
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, soft rock, art rock, progressive pop]
  moods: [smooth, atmospheric]
  sound: immaculately engineered concept albums with soft-focus guest vocals
  kin: [Pink Floyd, Supertramp, Electric Light Orchestra, The Moody Blues, Ambrosia, 10cc]
  tracks: |
    Eye in the Sky | 1982 | Eye in the Sky | 3 | smooth, bittersweet | heartbreak
    Sirius | 1982 | Eye in the Sky | 3 | triumphant, cinematic | | instrumental
    Time | 1980 | The Turn of a Friendly Card | 1 | dreamy, melancholic | farewell
- name: Marillion
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, neo-prog]
  moods: [passionate, atmospheric]
  sound: wordy, wounded confessionals with long, glassy guitar lines
  kin: [Genesis, Big Big Train, Porcupine Tree, Pink Floyd, Camel, Rush]
  tracks: |
    Kayleigh | 1985 | Misplaced Childhood | 3 | nostalgic, bittersweet | heartbreak
    Easter | 1989 | Seasons End | 2 | hopeful, lush | war
    Neverland | 2004 | Marbles | 3 | epic, passionate | love
- name: Porcupine Tree
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, progressive metal, psychedelic rock]
  moods: [melancholic, atmospheric, complex]
  sound: pristine melancholy that lurches from soft harmony into metal riffs
  kin: [Pink Floyd, Marillion, King Crimson, Rush, Opeth, Big Big Train, Riverside]
  tracks: |
    Trains | 2002 | In Absentia | 3 | nostalgic, bittersweet | summer
    Lazarus | 2005 | Deadwing | 2 | tender, melancholic | death
    Anesthetize | 2007 | Fear of a Blank Planet | 4 | epic, heavy | mental health
- name: Magma
  country: FR
  language: art
  voice: mixed
  fame: 2
  genres: [progressive rock, zeuhl, jazz fusion, avant-prog]
  moods: [hypnotic, epic, dark]
  instruments: [choir, drums]
  sound: martial choirs chanting an invented language over volcanic drums
  kin: [King Crimson, Gong, Soft Machine, Van der Graaf Generator, Amon Düül II, Änglagård]
  tracks: |
    De Futura | 1976 | Üdü Ẁüdü | 4 | dark, hypnotic
    Hortz Fur Dëhn Štekëhn Ẁešt | 1973 | Mëkanïk Dëstruktïẁ Kömmandöh | 4 | epic, tense
    Kobaïa | 1970 | Magma | 4 | groovy, complex | space
- name: Premiata Forneria Marconi
  aliases: [PFM]
  country: IT
  language: it
  voice: male
  fame: 2
  genres: [rock, progressive rock, symphonic prog]
  moods: [lush, complex]
  sound: Mediterranean melody, violin and tarantella-speed Moog runs
  kin: [Genesis, King Crimson, Gentle Giant, Focus, "Emerson, Lake & Palmer", Harmonium]
  tracks: |
    Impressioni di settembre | 1971 | Storia di un minuto | 3 | epic, reflective | autumn, nature
    È festa | 1972 | Storia di un minuto | 5 | playful, energetic
    Appena un po' | 1972 | Per un amico | 3 | lush, complex
- name: Hatfield and the North
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [progressive rock, canterbury scene, jazz fusion]
  moods: [complex, playful]
  sound: intricate electric-piano jazz rock with mild-mannered English silliness
  kin: [Caravan, Egg, Soft Machine, Robert Wyatt, Gong, Khan]
  tracks: |
    Share It | 1975 | The Rotters' Club | 3 | playful, warm
    Mumps | 1975 | The Rotters' Club | 3 | complex, dreamy
    Calyx | 1974 | Hatfield and the North | 2 | dreamy, tender
- name: Egg
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, progressive rock, canterbury scene]
  moods: [complex, quirky]
  instruments: [organ]
  sound: a guitarless organ trio counting through Stravinskian metres
  kin: [Hatfield and the North, Soft Machine, Khan, Caravan, "Emerson, Lake & Palmer"]
  tracks: |
    A Visit to Newport Hospital | 1971 | The Polite Force | 3 | complex, nostalgic | music
    Fugue in D Minor | 1970 | Egg | 3 | groovy, quirky | | instrumental
    Enneagram | 1974 | The Civil Surface | 4 | complex, tense | | instrumental
- name: Khan
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [progressive rock, canterbury scene, space rock]
  moods: [psychedelic, complex]
  sound: Steve Hillage's starry guitar entwined with warm fuzz organ
  kin: [Caravan, Gong, Egg, Camel, Hatfield and the North]
  tracks: |
    Space Shanty | 1972 | Space Shanty | 4 | complex, psychedelic | space
    Driving to Amsterdam | 1972 | Space Shanty | 3 | warm, complex | travel
    Stranded | 1972 | Space Shanty | 3 | dreamy, lush
- name: Robert Wyatt
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [art rock, canterbury scene, progressive rock]
  moods: [tender, melancholic, quirky]
  sound: a frail, conversational voice floating on wobbling keyboards
  kin: [Soft Machine, Kevin Ayers, Hatfield and the North, Syd Barrett, Bill Fay, Brian Eno]
  tracks: |
    Sea Song | 1974 | Rock Bottom | 2 | dreamy, eerie | love, sea
    Shipbuilding | 1982 | | 2 | sad, tender | war, work
    At Last I Am Free | 1980 | | 1 | melancholic, sparse | freedom
- name: Kevin Ayers
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, psychedelic pop, canterbury scene]
  moods: [mellow, quirky]
  sound: a languid, wine-warmed baritone on daydreaming songs
  kin: [Syd Barrett, Robert Wyatt, Caravan, Soft Machine, Gong, John Cale]
  tracks: |
    May I? | 1970 | Shooting at the Moon | 2 | romantic, mellow | love
    Lady Rachel | 1969 | Joy of a Toy | 2 | eerie, dreamy | fantasy
    Stranger in Blue Suede Shoes | 1971 | Whatevershebringswesing | 3 | funny, groovy | storytelling
- name: Curved Air
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [rock, progressive rock, art rock]
  moods: [complex, passionate]
  instruments: [violin]
  sound: electric violin, early synthesizers and a smoky, theatrical voice
  kin: [Renaissance, Jefferson Airplane, King Crimson, Caravan, Gentle Giant]
  tracks: |
    Back Street Luv | 1971 | Second Album | 3 | groovy, dark | love
    Vivaldi | 1970 | Air Conditioning | 5 | energetic, complex | | instrumental
    Melinda (More or Less) | 1972 | Phantasmagoria | 2 | tender, melancholic
- name: Comus
  country: GB
  language: en
  voice: mixed
  fame: 1
  genres: [folk, psychedelic folk, progressive rock, freak folk, avant-folk, progressive folk]
  moods: [eerie, dark, tense]
  sound: bleating, feverish pagan horror on acoustic instruments
  kin: [Van der Graaf Generator, Trees, Jethro Tull, Amon Düül II, Pentangle, Current 93]
  tracks: |
    Diana | 1971 | First Utterance | 4 | eerie, tense | fantasy
    The Herald | 1971 | First Utterance | 1 | ethereal, eerie | night | voice female
    Song to Comus | 1971 | First Utterance | 4 | dark, tense | fantasy
- name: Änglagård
  country: SE
  language: sv
  voice: male
  fame: 1
  genres: [progressive rock, symphonic prog, rock]
  moods: [dark, complex]
  sound: wintry Mellotron and flute shattered by violent ensemble bursts
  kin: [Wobbler, King Crimson, Genesis, Gentle Giant, Yes]
  tracks: |
    Jordrök | 1992 | Hybris | 4 | dark, complex | | instrumental
    Kung Bore | 1992 | Hybris | 3 | epic, melancholic | winter
    Höstsejd | 1994 | Epilog | 4 | complex, tense | | instrumental
- name: Wobbler
  country: "NO"
  language: en
  voice: male
  fame: 1
  genres: [progressive rock, symphonic prog, rock]
  moods: [complex, epic]
  sound: forest-dwelling epics on strictly vintage keyboards and Rickenbacker bass
  kin: [Änglagård, Yes, Gentle Giant, Premiata Forneria Marconi, Big Big Train]
  tracks: |
    From Silence to Somewhere | 2017 | From Silence to Somewhere | 4 | epic, complex
    Five Rooms | 2020 | Dwellers of the Deep | 5 | energetic, complex
    Foxlight | 2017 | From Silence to Somewhere | 3 | lush, epic
- name: Big Big Train
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [progressive rock, symphonic prog, rock, neo-prog]
  moods: [nostalgic, epic]
  sound: brass-band elegies for English railways, shipyards and hedgerows
  kin: [Genesis, Marillion, Yes, Camel, Wobbler]
  tracks: |
    East Coast Racer | 2013 | | 4 | epic, triumphant | history
    Curator of Butterflies | 2013 | | 2 | tender, lush | death
    The Underfall Yard | 2009 | The Underfall Yard | 3 | epic, complex | history
- name: Harmonium
  country: CA
  language: fr
  voice: male
  fame: 2
  genres: [progressive rock, folk rock, progressive folk]
  moods: [warm, lush, dreamy]
  sound: Québécois twelve-string folk blossoming into Mellotron reveries
  kin: [Genesis, Premiata Forneria Marconi, Renaissance, Supertramp, Camel]
  tracks: |
    Pour un instant | 1974 | Harmonium | 3 | warm, uplifting
    Histoires sans paroles | 1975 | Si on avait besoin d'une cinquième saison | 2 | dreamy, lush | | instrumental
    Dixie | 1975 | Si on avait besoin d'une cinquième saison | 3 | playful, sunny
- name: Aphrodite's Child
  country: GR
  language: en
  voice: male
  fame: 2
  genres: [rock, progressive rock, psychedelic rock]
  moods: [psychedelic, epic]
  sound: quavering Greek balladry and Vangelis's apocalyptic rock pageants
  kin: [Procol Harum, The Moody Blues, Amon Düül II, Pink Floyd, Eloy, Vangelis]
  tracks: |
    The Four Horsemen | 1972 | 666 | 4 | epic, psychedelic | faith
    Rain and Tears | 1968 | End of the World | 2 | sad, lush | rain, heartbreak
    Aegian Sea | 1972 | 666 | 2 | atmospheric, psychedelic
- name: Can
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [rock, krautrock, experimental rock, psychedelic rock]
  moods: [hypnotic, groovy, psychedelic]
  instruments: [drums]
  sound: telepathic, tape-spliced jams over a human metronome
  kin: [NEU!, Faust, Amon Düül II, Guru Guru, Harmonia, Silver Apples, Stereolab]
  tracks: |
    Vitamin C | 1972 | Ege Bamyasi | 4 | groovy, tense
    Halleluhwah | 1971 | Tago Mago | 4 | hypnotic, groovy
    Future Days | 1973 | Future Days | 2 | dreamy, hypnotic
    She Brings the Rain | 1970 | Soundtracks | 2 | mellow, nocturnal | rain
- name: NEU!
  country: DE
  voice: none
  fame: 3
  genres: [rock, krautrock, experimental rock]
  moods: [hypnotic, atmospheric]
  sound: an endless motorway beat under shimmering one-chord guitar
  kin: [La Düsseldorf, Harmonia, Michael Rother, Can, Faust, Kraftwerk, Stereolab]
  tracks: |
    Hallogallo | 1972 | NEU! | 4 | hypnotic, uplifting
    Isi | 1975 | NEU! '75 | 3 | hypnotic, hopeful
    Seeland | 1975 | NEU! '75 | 2 | atmospheric, melancholic
    Negativland | 1972 | NEU! | 4 | noisy, hypnotic
- name: Faust
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [krautrock, experimental rock, rock, sound collage]
  moods: [quirky, noisy, hypnotic]
  sound: dadaist tape collage swerving between drone and sweet song
  kin: [Can, NEU!, Amon Düül II, Guru Guru, The Velvet Underground, This Heat]
  tracks: |
    Jennifer | 1973 | Faust IV | 2 | dreamy, hypnotic
    Krautrock | 1973 | Faust IV | 4 | noisy, hypnotic | | instrumental
    It's a Rainy Day, Sunshine Girl | 1972 | So Far | 3 | hypnotic, quirky | rain
- name: Amon Düül II
  country: DE
  language: en
  voice: mixed
  fame: 2
  genres: [rock, krautrock, psychedelic rock]
  moods: [psychedelic, dark]
  sound: Munich commune freak-outs with violin and witchy wails
  kin: [Can, Guru Guru, Ash Ra Tempel, Hawkwind, Agitation Free, Popol Vuh]
  tracks: |
    Archangel Thunderbird | 1970 | Yeti | 4 | raw, psychedelic | | voice female
    Kanaan | 1969 | Phallus Dei | 4 | hypnotic, eerie
    Surrounded by the Stars | 1972 | Wolf City | 3 | psychedelic, epic
- name: Popol Vuh
  country: DE
  voice: none
  fame: 2
  genres: [krautrock, ambient, new age]
  moods: [spiritual, meditative]
  sound: devotional drones and chiming guitar mantras for Herzog's films
  kin: [Ash Ra Tempel, Harmonia, Agitation Free, Amon Düül II, Michael Rother, Tangerine Dream]
  tracks: |
    Aguirre I | 1975 | Aguirre | 1 | ethereal, spiritual | | from Aguirre, the Wrath of God
    In den Gärten Pharaos | 1971 | In den Gärten Pharaos | 1 | meditative, eerie
    Kyrie | 1972 | Hosianna Mantra | 1 | spiritual, tender | faith | vocal; voice female
- name: Ash Ra Tempel
  country: DE
  voice: none
  fame: 2
  genres: [krautrock, space rock, psychedelic rock, berlin school]
  moods: [psychedelic, hypnotic]
  sound: side-long guitar eruptions that dissolve into weightless drift
  kin: [Agitation Free, Popol Vuh, Guru Guru, Amon Düül II, NEU!, Tangerine Dream]
  beyond: [Manuel Göttsching]
  tracks: |
    Amboss | 1971 | Ash Ra Tempel | 4 | psychedelic, noisy
    Traummaschine | 1971 | Ash Ra Tempel | 1 | ethereal, meditative
    Freak 'n' Roll | 1973 | Join Inn | 4 | psychedelic, groovy
- name: Harmonia
  country: DE
  voice: none
  fame: 2
  genres: [krautrock, electronic, ambient]
  moods: [hypnotic, warm]
  sound: pastoral synthesizer loops and gliding guitar from a riverside farmhouse
  kin: [NEU!, Michael Rother, La Düsseldorf, Can, Popol Vuh, Cluster]
  tracks: |
    Watussi | 1974 | Musik von Harmonia | 3 | hypnotic, quirky
    Dino | 1974 | Musik von Harmonia | 3 | hypnotic, uplifting
    Sehr kosmisch | 1974 | Musik von Harmonia | 1 | atmospheric, meditative
- name: La Düsseldorf
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [rock, krautrock, art rock]
  moods: [euphoric, hypnotic]
  sound: glittering synthesizer anthems and terrace chants on a motorik beat
  kin: [NEU!, Harmonia, Michael Rother, Can, Faust, Kraftwerk]
  tracks: |
    Silver Cloud | 1976 | La Düsseldorf | 3 | uplifting, hypnotic | | instrumental
    Rheinita | 1978 | Viva | 3 | euphoric, dreamy | | instrumental
    Düsseldorf | 1976 | La Düsseldorf | 4 | hypnotic, energetic | city
- name: Michael Rother
  country: DE
  voice: none
  fame: 2
  genres: [krautrock, instrumental rock, ambient]
  moods: [warm, hypnotic, hopeful]
  instruments: [electric guitar]
  sound: simple, glowing guitar melodies rising over steady drums
  kin: [NEU!, Harmonia, La Düsseldorf, Popol Vuh, Ash Ra Tempel, Cluster]
  tracks: |
    Flammende Herzen | 1977 | Flammende Herzen | 3 | hopeful, hypnotic
    Karussell | 1977 | Flammende Herzen | 3 | uplifting, sunny
    Sonnenrad | 1978 | Sterntaler | 3 | warm, hypnotic
- name: Agitation Free
  country: DE
  voice: none
  fame: 1
  genres: [krautrock, psychedelic rock, space rock]
  moods: [hypnotic, mellow]
  sound: airy twin-guitar improvisation threaded with Egyptian field recordings
  kin: [Ash Ra Tempel, Popol Vuh, Amon Düül II, Guru Guru, Grateful Dead]
  tracks: |
    You Play for Us Today | 1972 | Malesch | 3 | hypnotic, psychedelic
    First Communication | 1973 | 2nd | 3 | sunny, psychedelic
    In the Silence of the Morning Sunrise | 1973 | 2nd | 2 | mellow, dreamy
- name: Guru Guru
  country: DE
  language: en
  voice: male
  fame: 1
  genres: [rock, krautrock, psychedelic rock]
  moods: [psychedelic, quirky]
  sound: anarchic acid power-trio jams led by a free-jazz drummer
  kin: [Amon Düül II, Ash Ra Tempel, Can, Faust, Gong]
  tracks: |
    Der Elektrolurch | 1973 | Guru Guru | 4 | quirky, psychedelic | | language de
    Oxymoron | 1972 | Känguru | 4 | heavy, psychedelic
    Stone In | 1970 | UFO | 4 | noisy, heavy
- name: Eloy
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [progressive rock, space rock, symphonic prog]
  moods: [atmospheric, epic]
  sound: Atlantean sagas on banks of string synthesizers and rolling bass
  kin: [Pink Floyd, Camel, Hawkwind, The Alan Parsons Project, Yes]
  tracks: |
    Poseidon's Creation | 1977 | Ocean | 3 | epic, atmospheric | sea, fantasy
    The Apocalypse | 1979 | Silent Cries and Mighty Echoes | 3 | epic, dreamy
    Time to Turn | 1982 | Time to Turn | 3 | anthemic, atmospheric
- name: Tangerine Dream
  country: DE
  voice: none
  fame: 3
  genres: [electronic, berlin school, progressive electronic, ambient, space ambient]
  moods: [hypnotic, atmospheric]
  sound: pulsing sequencers stretching out into deep space
  kin: [Jean-Michel Jarre, Vangelis, Ash Ra Tempel, Cluster, Popol Vuh, Kraftwerk, Steve Roach]
  tracks: |
    Love on a Real Train | 1984 | | 2 | hypnotic,nocturnal | | from Risky Business
    Phaedra | 1974 | Phaedra | 2 | eerie,hypnotic
    Stratosfear | 1976 | Stratosfear | 3 | hypnotic,cinematic
- name: Cluster
  country: DE
  voice: none
  fame: 2
  genres: [electronic, krautrock, ambient, progressive electronic]
  moods: [hypnotic, playful]
  sound: homespun synth miniatures on wobbling drum machines
  kin: [Harmonia, NEU!, Brian Eno, Michael Rother, Tangerine Dream, Kraftwerk]
  tracks: |
    Hollywood | 1974 | Zuckerzeit | 3 | hypnotic,playful
    Sowiesoso | 1976 | Sowiesoso | 2 | calm,hypnotic
    Caramel | 1974 | Zuckerzeit | 3 | quirky,hypnotic
