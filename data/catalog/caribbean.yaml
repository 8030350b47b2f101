- name: Bob Marley & The Wailers
  aliases: [Bob Marley, The Wailers]
  country: JM
  language: en
  voice: male
  fame: 5
  genres: [reggae, roots reggae]
  moods: [warm, uplifting, spiritual]
  sound: songs of love and liberation over a deep one-drop pulse
  kin: [Peter Tosh, Jimmy Cliff, Toots & The Maytals, Burning Spear, Dennis Brown, Damian Marley, Steel Pulse, The Abyssinians]
  tracks: |
    Three Little Birds | 1977 | Exodus | 2 | happy, sunny, hopeful | morning
    Could You Be Loved | 1980 | Uprising | 4 | groovy, uplifting | love, self-belief
    Is This Love | 1978 | Kaya | 3 | romantic, warm | love
    No Woman, No Cry | 1974 | Natty Dread | 2 | nostalgic, hopeful | perseverance
    Redemption Song | 1980 | Uprising | 1 | reflective, sparse | freedom, history | genre folk
    Jamming | 1977 | Exodus | 3 | groovy, sunny | music, faith
    Get Up, Stand Up | 1973 | Burnin' | 3 | rebellious, groovy | protest
    Concrete Jungle | 1973 | Catch a Fire | 3 | melancholic, tense | city | deep
    Misty Morning | 1978 | Kaya | 2 | reflective, mellow | morning | deep
- name: Peter Tosh
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, roots reggae]
  moods: [rebellious, groovy]
  sound: stern baritone demands for justice over razor-edged guitar
  kin: [Bob Marley & The Wailers, Burning Spear, Black Uhuru, Lucky Dube, Culture, Steel Pulse, Max Romeo]
  tracks: |
    Legalize It | 1976 | Legalize It | 2 | mellow, rebellious | protest
    Stepping Razor | 1977 | Equal Rights | 3 | confident, rebellious | self-belief
    Equal Rights | 1977 | Equal Rights | 2 | rebellious, hypnotic | protest
- name: Jimmy Cliff
  country: JM
  language: en
  voice: male
  fame: 4
  genres: [reggae, ska, soul]
  moods: [uplifting, hopeful]
  sound: a clear gospel tenor singing of struggle and keeping on
  kin: [Toots & The Maytals, Desmond Dekker, Bob Marley & The Wailers, Peter Tosh, Dennis Brown, Alton Ellis, UB40]
  tracks: |
    The Harder They Come | 1972 | The Harder They Come | 3 | rebellious, uplifting | perseverance | from The Harder They Come
    Many Rivers to Cross | 1969 | Jimmy Cliff | 1 | sad, spiritual | loneliness, perseverance
    You Can Get It If You Really Want | 1970 | | 4 | hopeful, sunny | perseverance
    I Can See Clearly Now | 1993 | | 3 | happy, hopeful | perseverance | from Cool Runnings
    Wonderful World, Beautiful People | 1969 | Jimmy Cliff | 4 | happy, uplifting
- name: Toots & The Maytals
  aliases: [The Maytals]
  country: JM
  language: en
  voice: male
  fame: 4
  genres: [reggae, ska, rocksteady, jamaican ska]
  moods: [uplifting, groovy]
  sound: raspy church-revival shouting over bouncing early reggae
  kin: [Jimmy Cliff, Desmond Dekker, Bob Marley & The Wailers, The Skatalites, Prince Buster, Alton Ellis, The Paragons]
  tracks: |
    54-46 Was My Number | 1968 | | 4 | groovy, raw | crime
    Pressure Drop | 1969 | | 4 | uplifting, groovy | revenge
    Funky Kingston | 1973 | Funky Kingston | 4 | groovy, raw | music
    Monkey Man | 1969 | | 4 | playful, danceable
    Sweet and Dandy | 1969 | | 3 | happy, sunny | wedding
- name: Burning Spear
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, roots reggae, dub]
  moods: [hypnotic, spiritual]
  instruments: [brass]
  sound: trance-like chants of Garveyite history with mournful horns
  kin: [Culture, The Abyssinians, The Congos, Peter Tosh, Black Uhuru, Steel Pulse, Bob Marley & The Wailers]
  tracks: |
    Marcus Garvey | 1975 | Marcus Garvey | 3 | hypnotic, rebellious | history
    Slavery Days | 1975 | Marcus Garvey | 3 | hypnotic, dark | history
    Columbus | 1980 | Hail H.I.M. | 3 | hypnotic, rebellious | history, protest
- name: Gregory Isaacs
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, lovers rock, roots reggae]
  moods: [smooth, romantic]
  sound: a languid, nasal purr pleading through lonely-lover reggae
  kin: [Dennis Brown, Horace Andy, Alton Ellis, Barrington Levy, The Paragons, Hollie Cook, Beres Hammond]
  tracks: |
    Night Nurse | 1982 | Night Nurse | 2 | sensual, smooth | desire, night
    Cool Down the Pace | 1982 | Night Nurse | 2 | smooth, mellow | dancing
    Soon Forward | 1979 | Soon Forward | 2 | sensual, mellow | desire
- name: Dennis Brown
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, lovers rock, roots reggae]
  moods: [warm, romantic]
  sound: a rich, rolling vibrato equally suited to romance and Rastafari
  kin: [Gregory Isaacs, Alton Ellis, Horace Andy, Bob Marley & The Wailers, Barrington Levy, Jimmy Cliff, Chronixx]
  tracks: |
    Money in My Pocket | 1972 | | 3 | bittersweet, groovy | money, longing
    Here I Come | 1977 | Wolf & Leopards | 3 | spiritual, confident | faith
    Revolution | 1983 | | 3 | rebellious, hypnotic | protest
- name: Black Uhuru
  country: JM
  language: en
  voice: mixed
  fame: 3
  genres: [reggae, roots reggae, dub]
  moods: [hypnotic, dark]
  sound: wailing minor-key harmonies over Sly and Robbie's steel-plated rhythms
  kin: [Steel Pulse, Burning Spear, Peter Tosh, Culture, Protoje, Linton Kwesi Johnson, Scientist]
  tracks: |
    Guess Who's Coming to Dinner | 1979 | Showcase | 3 | hypnotic, groovy
    Sinsemilla | 1980 | Sinsemilla | 3 | groovy, hypnotic
    Sponji Reggae | 1981 | Red | 3 | groovy, playful | music
- name: Steel Pulse
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [reggae, roots reggae]
  moods: [groovy, rebellious]
  sound: Birmingham protest reggae with jazzy chords and polished harmonies
  kin: [Black Uhuru, Bob Marley & The Wailers, Linton Kwesi Johnson, UB40, Burning Spear, Peter Tosh, Aswad]
  tracks: |
    Your House | 1982 | True Democracy | 2 | warm, romantic | love
    Ku Klux Klan | 1978 | Handsworth Revolution | 3 | tense, rebellious | protest
    Steppin' Out | 1984 | Earth Crisis | 3 | groovy, happy | dancing
- name: Culture
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae]
  moods: [spiritual, uplifting]
  sound: apocalyptic prophecy delivered in bright, rough country harmonies
  kin: [Burning Spear, The Abyssinians, The Congos, Peter Tosh, Black Uhuru, Max Romeo]
  beyond: [The Gladiators]
  tracks: |
    Two Sevens Clash | 1977 | Two Sevens Clash | 3 | spiritual, groovy | faith
    I'm Not Ashamed | 1977 | Two Sevens Clash | 3 | uplifting, groovy | faith
    International Herb | 1979 | International Herb | 3 | sunny, happy
- name: The Congos
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae, dub]
  moods: [spiritual, hypnotic]
  sound: unearthly falsetto hymns submerged in Black Ark echo
  kin: ["Lee \"Scratch\" Perry", The Abyssinians, Junior Murvin, Max Romeo, Culture, Burning Spear, Augustus Pablo]
  tracks: |
    Fisherman | 1977 | Heart of the Congos | 2 | hypnotic, spiritual | sea, work
    Congoman | 1977 | Heart of the Congos | 3 | hypnotic, psychedelic
    Open Up the Gate | 1977 | Heart of the Congos | 2 | spiritual, dreamy | faith
- name: The Abyssinians
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae]
  moods: [spiritual, meditative]
  sound: solemn close-harmony Rastafarian hymns in minor keys
  kin: [The Congos, Culture, Burning Spear, Augustus Pablo, Max Romeo, Horace Andy]
  beyond: [The Mighty Diamonds]
  tracks: |
    Satta Massagana | 1976 | Satta Massagana | 2 | spiritual, meditative | faith
    Declaration of Rights | 1976 | Satta Massagana | 2 | spiritual, rebellious | freedom, protest
    Y Mas Gan | 1976 | Satta Massagana | 2 | spiritual, hypnotic | faith
- name: Max Romeo
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae, dub]
  moods: [groovy, rebellious]
  sound: sweet-voiced street sermons over swampy Lee Perry rhythms
  kin: [Junior Murvin, "Lee \"Scratch\" Perry", The Congos, Culture, Peter Tosh, Horace Andy, The Abyssinians]
  tracks: |
    Chase the Devil | 1976 | War Ina Babylon | 3 | groovy, confident | faith
    War Ina Babylon | 1976 | War Ina Babylon | 3 | rebellious, groovy | protest
    One Step Forward | 1976 | War Ina Babylon | 3 | hypnotic, rebellious | protest
- name: Horace Andy
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, roots reggae, dub]
  moods: [mellow, hypnotic]
  sound: a quivering, androgynous tenor hovering over heavy bass
  kin: [Gregory Isaacs, Dennis Brown, Junior Murvin, Massive Attack, Augustus Pablo, Keith Hudson, Alton Ellis]
  tracks: |
    Skylarking | 1972 | Skylarking | 2 | mellow, groovy | work
    Money Money | | | 2 | hypnotic, dark | money
    Spying Glass | 1982 | Dance Hall Style | 2 | hypnotic, eerie
- name: Junior Murvin
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae, dub]
  moods: [hypnotic, mellow]
  sound: a silvery falsetto reporting street violence through phased haze
  kin: [Max Romeo, The Congos, "Lee \"Scratch\" Perry", Horace Andy, Culture, The Abyssinians, Augustus Pablo]
  tracks: |
    Police & Thieves | 1976 | Police & Thieves | 3 | hypnotic, bittersweet | crime, protest
    Roots Train | 1977 | Police & Thieves | 3 | groovy, uplifting | faith
    Tedious | 1977 | Police & Thieves | 2 | hypnotic, spiritual
- name: "Lee \"Scratch\" Perry"
  aliases: [Lee Perry, Lee Scratch Perry, The Upsetters]
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, dub, roots reggae]
  moods: [psychedelic, quirky]
  sound: murky studio sorcery full of mooing, phasing and mad proverbs
  kin: [King Tubby, The Congos, Augustus Pablo, Max Romeo, Scientist, Keith Hudson, Junior Murvin]
  tracks: |
    Disco Devil | 1977 | | 3 | psychedelic, hypnotic
    People Funny Boy | 1968 | | 3 | quirky, groovy | revenge
    Roast Fish & Cornbread | 1978 | Roast Fish Collie Weed & Corn Bread | 3 | quirky, psychedelic
    Return of Django | 1969 | Return of Django | 4 | playful, groovy | | instrumental
- name: King Tubby
  country: JM
  voice: none
  fame: 3
  genres: [dub, reggae, roots reggae]
  moods: [hypnotic, atmospheric]
  instruments: [bass]
  sound: reggae stripped to drum, bass and crashing spring reverb
  kin: [Scientist, Augustus Pablo, "Lee \"Scratch\" Perry", Keith Hudson, Horace Andy, Jackie Mittoo]
  beyond: [Prince Jammy]
  tracks: |
    Dub from the Roots | 1974 | Dub from the Roots | 2 | hypnotic, atmospheric
    Dub You Can Feel | 1975 | The Roots of Dub | 2 | hypnotic, groovy
    Invasion | 1974 | Dub from the Roots | 3 | psychedelic, hypnotic
- name: Augustus Pablo
  country: JM
  voice: none
  fame: 3
  genres: [dub, reggae, roots reggae]
  moods: [meditative, hypnotic]
  sound: plaintive minor-key melodica drifting across cavernous rhythms
  kin: [King Tubby, "Lee \"Scratch\" Perry", Jackie Mittoo, Scientist, Keith Hudson, The Abyssinians, The Congos]
  tracks: |
    King Tubby Meets Rockers Uptown | 1974 | King Tubbys Meets Rockers Uptown | 3 | hypnotic, psychedelic
    East of the River Nile | 1971 | | 2 | meditative, hypnotic
    Java | 1971 | | 3 | hypnotic, groovy
- name: Scientist
  country: JM
  voice: none
  fame: 2
  genres: [dub, reggae]
  moods: [hypnotic, psychedelic]
  instruments: [bass]
  sound: clean, bone-dry dub peppered with comic-book bleeps and echoes
  kin: [King Tubby, Augustus Pablo, "Lee \"Scratch\" Perry", Barrington Levy, Keith Hudson, Black Uhuru, Mad Professor]
  tracks: |
    Dance of the Vampires | 1981 | Scientist Rids the World of the Evil Curse of the Vampires | 2 | hypnotic, eerie | halloween
    Your Teeth in My Neck | 1981 | Scientist Rids the World of the Evil Curse of the Vampires | 3 | groovy, hypnotic | | vocal
    The Voodoo Curse | 1981 | Scientist Rids the World of the Evil Curse of the Vampires | 2 | eerie, hypnotic | | vocal
- name: Keith Hudson
  country: JM
  language: en
  voice: male
  fame: 1
  genres: [dub, reggae, roots reggae]
  moods: [dark, hypnotic]
  sound: brooding, bluesy reggae with a cracked voice and skeletal mixes
  kin: [King Tubby, "Lee \"Scratch\" Perry", Augustus Pablo, Horace Andy, Burning Spear, Scientist, Linton Kwesi Johnson]
  tracks: |
    Pick a Dub | 1974 | Pick a Dub | 2 | sparse, hypnotic | | instrumental
    Turn the Heater On | 1975 | Torch of Freedom | 2 | melancholic, hypnotic | longing
    Darkest Night | 1974 | Flesh of My Skin, Blood of My Blood | 2 | dark, nocturnal | night
- name: Linton Kwesi Johnson
  aliases: [LKJ]
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [reggae, dub, spoken word, dub poetry]
  moods: [rebellious, tense]
  sound: level-voiced patois poems of Black British resistance over dub
  kin: [Steel Pulse, Black Uhuru, Burning Spear, Keith Hudson, Gil Scott-Heron, Peter Tosh, King Tubby]
  tracks: |
    Inglan Is a Bitch | 1980 | Bass Culture | 3 | rebellious, groovy | work, protest | explicit
    Sonny's Lettah (Anti-Sus Poem) | 1979 | Forces of Victory | 2 | dark, tense | protest, storytelling
    Bass Culture | 1980 | Bass Culture | 2 | hypnotic, dark | music
- name: The Skatalites
  country: JM
  voice: none
  fame: 3
  genres: [ska, rocksteady, reggae, jamaican ska]
  moods: [energetic, sunny]
  instruments: [brass, saxophone]
  sound: jazz-schooled horn solos over the original galloping offbeat
  kin: [Prince Buster, Jackie Mittoo, Desmond Dekker, Toots & The Maytals, Alton Ellis, The Specials]
  beyond: [Ernest Ranglin]
  tracks: |
    Guns of Navarone | 1965 | | 5 | energetic, happy
    Freedom Sounds | | | 4 | uplifting, groovy
    Rock Fort Rock | | | 3 | groovy, hypnotic
- name: Desmond Dekker
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [ska, rocksteady, reggae, jamaican ska]
  moods: [sunny, groovy]
  sound: high, sweet rude-boy tales over clipped rocksteady
  kin: [Toots & The Maytals, Jimmy Cliff, Prince Buster, The Paragons, Alton Ellis, The Skatalites, The Specials]
  tracks: |
    Israelites | 1968 | | 3 | groovy, bittersweet | work, money
    007 (Shanty Town) | 1967 | | 3 | groovy, sunny | crime
    It Mek | 1968 | | 3 | playful, sunny
- name: Prince Buster
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [ska, rocksteady, reggae, jamaican ska]
  moods: [playful, energetic]
  sound: boastful sound-system ska with hiccuping vocal percussion
  kin: [The Skatalites, Desmond Dekker, Toots & The Maytals, Alton Ellis, Jackie Mittoo, Madness, The Specials]
  tracks: |
    Al Capone | 1964 | | 4 | playful, energetic | crime
    Madness | 1963 | | 4 | playful, danceable
    Enjoy Yourself | | | 3 | happy, playful | party
- name: Alton Ellis
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [rocksteady, reggae, soul]
  moods: [romantic, warm]
  sound: aching American-style soul slowed to a Kingston sway
  kin: [Phyllis Dillon, The Paragons, Dennis Brown, Gregory Isaacs, Desmond Dekker, Jackie Mittoo]
  beyond: [Ken Boothe]
  tracks: |
    I'm Still in Love with You | 1967 | | 2 | romantic, bittersweet | love, longing
    Rock Steady | 1967 | | 3 | groovy, warm | dancing
    Girl I've Got a Date | 1966 | | 3 | warm, groovy
- name: Phyllis Dillon
  country: JM
  language: en
  voice: female
  fame: 2
  genres: [rocksteady, reggae, soul]
  moods: [romantic, sunny]
  sound: poised, girlish heartbreak over Treasure Isle's gentle rhythms
  kin: [Alton Ellis, The Paragons, Hollie Cook, Desmond Dekker, Jackie Mittoo, Gregory Isaacs]
  beyond: [Marcia Griffiths]
  tracks: |
    Perfidia | 1967 | | 3 | bittersweet, sunny | heartbreak
    Don't Stay Away | 1967 | | 2 | romantic, tender | longing
    Picture on the Wall | | | 2 | bittersweet, warm | longing
- name: The Paragons
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [rocksteady, reggae, soul]
  moods: [sunny, romantic]
  sound: creamy three-part harmonies led by a young John Holt
  kin: [Alton Ellis, Phyllis Dillon, Desmond Dekker, Gregory Isaacs, Dennis Brown, Toots & The Maytals]
  beyond: [The Heptones]
  tracks: |
    The Tide Is High | 1967 | On the Beach | 3 | sunny, romantic | love, perseverance
    On the Beach | 1967 | On the Beach | 3 | sunny, mellow | summer, party
    Wear You to the Ball | 1967 | | 3 | warm, playful | dancing
- name: Jackie Mittoo
  country: JM
  voice: none
  fame: 2
  genres: [reggae, rocksteady, funk, jamaican ska]
  moods: [groovy, mellow]
  instruments: [organ]
  sound: bubbling soul organ over Studio One's foundation rhythms
  kin: [The Skatalites, Augustus Pablo, Booker T. & the M.G.'s, King Tubby, Alton Ellis, "Lee \"Scratch\" Perry"]
  beyond: [Ernest Ranglin]
  tracks: |
    Ghetto Organ | 1971 | Macka Fat | 3 | groovy, mellow
    Drum Song | 1968 | Evening Time | 2 | hypnotic, groovy
    Hot Milk | 1968 | Evening Time | 3 | groovy, sunny
- name: UB40
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [reggae, pop, dub, lovers rock, reggae fusion]
  moods: [mellow, warm]
  sound: easy-rolling Birmingham reggae, from dole-queue protest to tender covers
  kin: [Steel Pulse, Jimmy Cliff, Bob Marley & The Wailers, Gregory Isaacs, Shaggy, Hollie Cook, Aswad]
  tracks: |
    Red Red Wine | 1983 | Labour of Love | 2 | mellow, bittersweet | drinking, heartbreak
    Kingston Town | 1989 | Labour of Love II | 2 | nostalgic, warm | home
    (I Can't Help) Falling in Love with You | 1993 | Promises and Lies | 3 | romantic, sunny | love
    Food for Thought | 1980 | Signing Off | 3 | melancholic, groovy | protest
    One in Ten | 1981 | Present Arms | 3 | tense, groovy | protest
- name: Hollie Cook
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [reggae, lovers rock, dub]
  moods: [dreamy, sunny]
  sound: airy girl-group melodies in a haze of tropical dub
  kin: [Phyllis Dillon, Gregory Isaacs, Horace Andy, Koffee, Augustus Pablo, The Paragons, Janet Kay]
  tracks: |
    Milk & Honey | 2011 | Hollie Cook | 2 | dreamy, mellow
    Postman | 2014 | Twice | 3 | lush, bittersweet | longing
    Angel Fire | 2018 | Vessel of Love | 3 | dreamy, warm | love
- name: Damian Marley
  aliases: ["Damian \"Jr. Gong\" Marley"]
  country: JM
  language: en
  voice: male
  fame: 4
  genres: [reggae, dancehall, hip hop, reggae fusion]
  moods: [rebellious, confident]
  sound: gruff rapid-fire toasting that joins roots reggae to hip hop
  kin: [Protoje, Buju Banton, Chronixx, Bob Marley & The Wailers, Barrington Levy, Nas]
  beyond: [Stephen Marley]
  tracks: |
    Welcome to Jamrock | 2005 | Welcome to Jamrock | 3 | rebellious, heavy | crime, protest | explicit
    Road to Zion | 2005 | Welcome to Jamrock | 2 | reflective, melancholic | perseverance | with Nas; explicit
    Medication | 2017 | Stony Hill | 2 | mellow, hypnotic | | with Stephen Marley
    Affairs of the Heart | 2012 | | 2 | romantic, warm | love
- name: Chronixx
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, roots reggae, dancehall]
  moods: [uplifting, spiritual]
  sound: supple, conscious singing at the head of the reggae revival
  kin: [Protoje, Koffee, Damian Marley, Dennis Brown, Buju Banton, Bob Marley & The Wailers]
  beyond: [Jesse Royal]
  tracks: |
    Here Comes Trouble | 2013 | Dread & Terrible | 3 | confident, groovy | faith
    Skankin' Sweet | 2017 | Chronology | 3 | uplifting, warm | music, perseverance
    Smile Jamaica | 2013 | | 2 | sunny, warm | home
- name: Protoje
  country: JM
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae, dub, reggae fusion]
  moods: [groovy, reflective]
  sound: laid-back rapper's cadences over thick eighties rub-a-dub
  kin: [Chronixx, Damian Marley, Koffee, Black Uhuru, Buju Banton, Barrington Levy]
  beyond: [Lila Iké]
  tracks: |
    Who Knows | 2014 | Ancient Future | 3 | sunny, groovy | freedom | with Chronixx
    Blood Money | 2017 | A Matter of Time | 3 | rebellious, dark | protest, money
    Kingston Be Wise | 2012 | The 8 Year Affair | 3 | hypnotic, heavy | city
- name: Koffee
  country: JM
  language: en
  voice: female
  fame: 3
  genres: [reggae, dancehall, reggae fusion]
  moods: [uplifting, sunny]
  sound: nimble, grateful sing-jay verses with a youthful bounce
  kin: [Chronixx, Protoje, Popcaan, Damian Marley, Sister Nancy, Burna Boy]
  beyond: [Lila Iké]
  tracks: |
    Toast | 2018 | Rapture | 3 | happy, uplifting | faith
    Lockdown | 2020 | Gifted | 3 | romantic, sunny | love
    Rapture | 2019 | Rapture | 3 | confident, groovy
- name: Sean Paul
  country: JM
  language: en
  voice: male
  fame: 4
  genres: [dancehall, reggae, pop, reggae fusion, ragga]
  moods: [danceable, energetic]
  sound: a monotone patois rattle that took dancehall to every club
  kin: [Shaggy, Beenie Man, Popcaan, Vybz Kartel, Daddy Yankee, Buju Banton, Rihanna, Kes, Sister Nancy]
  tracks: |
    Temperature | 2005 | The Trinity | 5 | danceable, energetic | desire
    Get Busy | 2002 | Dutty Rock | 4 | danceable, hypnotic | dancing
    Gimme the Light | 2001 | Dutty Rock | 4 | danceable, confident | party
    I'm Still in Love with You | 2002 | Dutty Rock | 3 | romantic, groovy | love | with Sasha
    No Lie | 2016 | | 4 | danceable, sensual | desire | with Dua Lipa
- name: Shaggy
  country: JM
  language: en
  voice: male
  fame: 4
  genres: [dancehall, reggae, pop, reggae fusion, ragga]
  moods: [playful, groovy]
  sound: a cartoonish lover-man growl on cheeky reggae pop
  kin: [Sean Paul, Beenie Man, UB40, Buju Banton, Barrington Levy, Damian Marley, Kes, Sister Nancy, Chaka Demus & Pliers]
  tracks: |
    It Wasn't Me | 2000 | Hot Shot | 3 | funny, playful | storytelling | with Rikrok; explicit
    Angel | 2000 | Hot Shot | 3 | romantic, sunny | love | with Rayvon
    Boombastic | 1995 | Boombastic | 3 | confident, sensual | desire
    Oh Carolina | 1993 | Pure Pleasure | 4 | playful, danceable | dancing
- name: Buju Banton
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [dancehall, reggae, roots reggae, ragga]
  moods: [raw, spiritual]
  sound: a gravel roar that turned from dancehall swagger to devotion
  kin: [Beenie Man, Damian Marley, Barrington Levy, Chronixx, Vybz Kartel, Burning Spear]
  beyond: [Sizzla]
  tracks: |
    Champion | 1995 | 'Til Shiloh | 4 | confident, danceable | desire
    Untold Stories | 1995 | 'Til Shiloh | 1 | reflective, bittersweet | perseverance, money
    Wanna Be Loved | 1995 | 'Til Shiloh | 3 | warm, romantic | longing
- name: Sister Nancy
  country: JM
  language: en
  voice: female
  fame: 2
  genres: [dancehall, reggae, dub]
  moods: [confident, groovy]
  sound: echo-drenched boasts from dancehall's first woman star deejay
  kin: [Barrington Levy, Koffee, Scientist, Beenie Man, Phyllis Dillon, Buju Banton]
  beyond: [Yellowman]
  tracks: |
    Bam Bam | 1982 | One, Two | 3 | groovy, confident | self-belief
    One Two | 1982 | One, Two | 3 | playful, groovy
    Transport Connection | 1982 | One, Two | 3 | groovy, playful
- name: Barrington Levy
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [dancehall, reggae, roots reggae]
  moods: [groovy, warm]
  sound: a canary-bright yodel over heavyweight early dancehall
  kin: [Sister Nancy, Gregory Isaacs, Dennis Brown, Scientist, Buju Banton, Horace Andy]
  beyond: [Eek-A-Mouse]
  tracks: |
    Here I Come | 1984 | Here I Come | 3 | groovy, confident
    Murderer | 1984 | | 3 | hypnotic, groovy | crime
    Under Mi Sensi | 1984 | Here I Come | 3 | groovy, rebellious
- name: Vybz Kartel
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [dancehall, reggae]
  moods: [confident, sensual]
  sound: lewd, quick-witted wordplay over glossy digital riddims
  kin: [Popcaan, Beenie Man, Sean Paul, Buju Banton, Shaggy]
  beyond: [Mavado, Spice]
  tracks: |
    Fever | 2016 | King of the Dancehall | 3 | sensual, danceable | desire | explicit
    Clarks | 2010 | | 4 | playful, danceable | | with Popcaan; explicit
    Summer Time | 2011 | | 4 | sunny, danceable | summer, party
- name: Popcaan
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [dancehall, reggae]
  moods: [danceable, bittersweet]
  sound: melodic, Auto-Tuned yelps swinging between party and pain
  kin: [Vybz Kartel, Koffee, Sean Paul, Burna Boy, Beenie Man, Chronixx]
  beyond: [Mavado]
  tracks: |
    Everything Nice | 2014 | Where We Come From | 2 | mellow, bittersweet | perseverance, drinking
    Only Man She Want | 2011 | | 3 | sensual, danceable | desire | explicit
    Party Shot | 2011 | | 4 | danceable, euphoric | party | explicit
- name: Beenie Man
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [dancehall, reggae, ragga]
  moods: [danceable, playful]
  sound: rubbery, showboating chat over springy nineties riddims
  kin: [Buju Banton, Sean Paul, Vybz Kartel, Shaggy, Popcaan, Shabba Ranks]
  beyond: [Bounty Killer]
  tracks: |
    Who Am I | 1997 | Many Moods of Moses | 4 | confident, danceable | desire | explicit
    King of the Dancehall | 2004 | Back to Basics | 4 | confident, danceable | desire | explicit
    Romie | 1996 | Maestro | 4 | playful, danceable
- name: Alpha Blondy
  country: CI
  language: fr
  voice: male
  fame: 3
  genres: [world, reggae, roots reggae]
  moods: [spiritual, rebellious]
  sound: multilingual Ivorian reggae pleading for peace between faiths
  kin: [Lucky Dube, Bob Marley & The Wailers, Peter Tosh, Burning Spear, Steel Pulse, Manu Chao]
  beyond: [Tiken Jah Fakoly]
  tracks: |
    Jerusalem | 1986 | Jerusalem | 3 | spiritual, hopeful | faith
    Brigadier Sabari | 1982 | Jah Glory | 3 | groovy, rebellious | protest | language dyu
    Cocody Rock | 1984 | Cocody Rock | 3 | sunny, groovy
- name: Lucky Dube
  country: ZA
  language: en
  voice: male
  fame: 3
  genres: [world, reggae, roots reggae]
  moods: [uplifting, passionate]
  sound: Tosh-like pleas for unity with whistling township keyboards
  kin: [Alpha Blondy, Peter Tosh, Bob Marley & The Wailers, Culture, Burning Spear, Johnny Clegg, Jimmy Cliff]
  tracks: |
    Remember Me | 1989 | Prisoner | 3 | bittersweet, passionate | family
    Prisoner | 1989 | Prisoner | 3 | rebellious, groovy | crime
    Together as One | 1988 | Together as One | 3 | hopeful, uplifting | protest
- name: Machel Montano
  country: TT
  language: en
  voice: male
  fame: 3
  genres: [soca, calypso, dancehall]
  moods: [euphoric, energetic]
  sound: hoarse, high-speed commands that move whole carnival crowds
  kin: [Kes, Arrow, Calypso Rose, Mighty Sparrow, Sean Paul, Kassav']
  beyond: [Bunji Garlin]
  tracks: |
    Like Ah Boss | 2015 | Monk Monté | 5 | euphoric, danceable | party
    Famalay | 2019 | | 5 | energetic, anthemic | party, friendship | with Skinny Fabulous; with Bunji Garlin
    Fast Wine | 2017 | | 4 | sensual, danceable | dancing
- name: Kes
  aliases: [Kes the Band]
  country: TT
  language: en
  voice: male
  fame: 2
  genres: [soca, pop, calypso]
  moods: [sunny, danceable]
  sound: sweet-voiced groovy soca with a pop band's shine
  kin: [Machel Montano, Arrow, Calypso Rose, Kassav', Sean Paul, Wizkid]
  beyond: [Kevin Lyttle]
  tracks: |
    Hello | 2017 | | 3 | sunny, romantic | love
    Savannah Grass | 2019 | | 4 | euphoric, nostalgic | home, party
    Wotless | 2011 | | 4 | happy, danceable | party
- name: Calypso Rose
  country: TT
  language: en
  voice: female
  fame: 2
  genres: [calypso, soca]
  moods: [happy, playful]
  sound: salty, big-hearted calypsos that answer back to men
  kin: [Mighty Sparrow, Lord Kitchener, Arrow, Manu Chao, Machel Montano, Harry Belafonte, Kes]
  tracks: |
    Calypso Queen | 2016 | Far from Home | 4 | sunny, confident | self-belief
    Leave Me Alone | 2016 | Far from Home | 4 | danceable, playful | freedom | with Manu Chao
    Abatina | 2016 | Far from Home | 3 | bittersweet, groovy | storytelling
- name: Mighty Sparrow
  country: TT
  language: en
  voice: male
  fame: 2
  genres: [calypso, soca]
  moods: [playful, funny]
  sound: ribald satire sung with a crooner's power and timing
  kin: [Lord Kitchener, Calypso Rose, Harry Belafonte, Arrow, Machel Montano, E.T. Mensah]
  beyond: [Lord Invader]
  tracks: |
    Jean and Dinah | 1956 | | 4 | playful, sunny | storytelling
    Dan Is the Man (In the Van) | 1963 | | 4 | funny, playful | protest
    Only a Fool | 1966 | | 2 | bittersweet, romantic | heartbreak
- name: Lord Kitchener
  country: TT
  language: en
  voice: male
  fame: 2
  genres: [calypso, soca]
  moods: [playful, sunny]
  sound: dapper Windrush-era wit and melodies made for steel bands
  kin: [Mighty Sparrow, Calypso Rose, Harry Belafonte, E.T. Mensah, Arrow, Prince Buster]
  beyond: [Lord Beginner]
  tracks: |
    London Is the Place for Me | 1951 | | 3 | sunny, nostalgic | city | from Paddington
    Sugar Bum Bum | 1977 | | 4 | playful, danceable | desire
    Pan in A Minor | 1987 | | 4 | energetic, danceable | music
- name: Harry Belafonte
  country: US
  language: en
  voice: male
  fame: 4
  genres: [calypso, folk, traditional pop, mento]
  moods: [warm, sunny]
  sound: island work songs and ballads in a husky, theatrical voice
  kin: [Lord Kitchener, Mighty Sparrow, Miriam Makeba, Calypso Rose, Nat King Cole, Jimmy Cliff, Odetta]
  tracks: |
    Day-O (The Banana Boat Song) | 1956 | Calypso | 2 | warm, playful | work | from Beetlejuice
    Jump in the Line | 1961 | Jump Up Calypso | 5 | happy, danceable | dancing | from Beetlejuice
    Jamaica Farewell | 1956 | Calypso | 2 | nostalgic, tender | farewell, sea
    Island in the Sun | 1957 | | 2 | warm, calm | home
    Mary's Boy Child | 1956 | | 1 | tender, spiritual | christmas
- name: Arrow
  country: MS
  language: en
  voice: male
  fame: 2
  genres: [soca, calypso]
  moods: [happy, danceable]
  instruments: [brass]
  sound: brass-blasting Montserrat soca built for conga lines
  kin: [Machel Montano, Kes, Mighty Sparrow, Calypso Rose, Lord Kitchener, Kassav']
  beyond: [David Rudder]
  tracks: |
    Hot Hot Hot | 1982 | Hot Hot Hot | 5 | happy, danceable | party
    Long Time | 1984 | | 5 | energetic, danceable | party
- name: Kassav'
  country: GP
  language: gcf
  voice: mixed
  fame: 3
  genres: [zouk, funk, dance-pop]
  moods: [danceable, sunny]
  sound: Antillean carnival drums polished with synths and punchy horns
  kin: [Kanda Bongo Man, Arrow, Kes, Fally Ipupa, Manu Dibango, Juan Luis Guerra, Tabou Combo]
  tracks: |
    Zouk la sé sèl médikaman nou ni | 1984 | | 4 | danceable, happy | music
    Syé bwa | 1987 | Vini Pou | 5 | danceable, energetic
    Kolé séré | | | 2 | romantic, smooth | love
- name: Israel Kamakawiwo'ole
  aliases: [IZ]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [folk, hawaiian music]
  moods: [tender, warm]
  sound: a feather-soft tenor and a tiny ukulele
  kin: [Gabby Pahinui, Jack Johnson, Bob Marley & The Wailers, Jason Mraz, Harry Belafonte]
  beyond: [Jake Shimabukuro]
  tracks: |
    Somewhere Over the Rainbow/What a Wonderful World | 1993 | Facing Future | 2 | hopeful, tender
    White Sandy Beach of Hawai'i | 1993 | Facing Future | 1 | calm | sea
    Hawai'i '78 | 1993 | Facing Future | 2 | sad | history
- name: Gabby Pahinui
  country: US
  language: en
  voice: male
  fame: 2
  genres: [folk, hawaiian music]
  moods: [mellow, warm]
  sound: rolling slack-key guitar and a cracked falsetto
  kin: [Israel Kamakawiwo'ole, Ry Cooder, Taj Mahal, Santo & Johnny, Leo Kottke, Jack Johnson]
  tracks: |
    Hi'ilawe | | | 2 | mellow | nature
    Moonlight Lady | | | 2 | romantic | love
- name: Fat Freddy's Drop
  country: NZ
  language: en
  voice: male
  fame: 3
  genres: [reggae, dub, pacific reggae]
  moods: [groovy, mellow]
  sound: slow-cooked dub soul with honeyed vocals and horns
  kin: [Katchafire, Thievery Corporation, Nightmares On Wax, Chronixx, Bob Marley & The Wailers, Hollie Cook, Protoje]
  tracks: |
    Wandering Eye | 2005 | Based on a True Story | 3 | groovy
    Blackbird | 2013 | Blackbird | 3 | groovy
    Ernie | 2005 | Based on a True Story | 2 | hypnotic
- name: Katchafire
  country: NZ
  language: en
  voice: male
  fame: 2
  genres: [reggae, roots reggae, pacific reggae]
  moods: [sunny, mellow]
  sound: sweet Māori harmonies on easy one-drop rhythms
  kin: [Fat Freddy's Drop, Bob Marley & The Wailers, Steel Pulse, UB40, Chronixx, Aswad]
  tracks: |
    Collie Herb Man | 2003 | Revival | 2 | mellow
    Get Away | 2003 | Revival | 3 | sunny
    Love Letter | 2007 | Say What You're Thinking | 2 | romantic | love
- name: Aswad
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [reggae, roots reggae, lovers rock]
  moods: [uplifting, groovy]
  sound: Ladbroke Grove horns, from militant dub to pop
  kin: [Steel Pulse, UB40, Black Uhuru, Dennis Brown, Linton Kwesi Johnson, Janet Kay]
  tracks: |
    Don't Turn Around | 1988 | Distant Thunder | 3 | bittersweet | heartbreak
    Shine | 1994 | Rise and Shine | 4 | uplifting
    Warrior Charge | 1980 | | 3 | triumphant | | instrumental
- name: Janet Kay
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [reggae, lovers rock]
  moods: [romantic, tender]
  sound: glass-shattering high notes over soft London reggae
  kin: [Hollie Cook, Gregory Isaacs, Phyllis Dillon, Dennis Brown, Aswad, Minnie Riperton]
  tracks: |
    Silly Games | 1979 | | 3 | romantic | longing
    Loving You | 1977 | | 2 | tender | love
- name: Beres Hammond
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, lovers rock]
  moods: [romantic, warm]
  sound: smoky soul singing for grown-up dances
  kin: [Gregory Isaacs, Dennis Brown, Buju Banton, Barrington Levy, Alton Ellis, Janet Kay]
  tracks: |
    Rockaway | 2001 | Music Is Life | 3 | nostalgic | music
    I Feel Good | 2008 | A Moment in Time | 2 | romantic | love
    Tempted to Touch | 1990 | | 3 | sensual | desire
- name: Shabba Ranks
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, dancehall, ragga]
  moods: [confident, sensual]
  sound: a foghorn growl full of slack boasts
  kin: [Buju Banton, Beenie Man, Shaggy, Chaka Demus & Pliers, Sean Paul, Vybz Kartel]
  tracks: |
    Mr. Loverman | 1992 | | 3 | sensual | desire
    Ting-A-Ling | 1992 | X-tra Naked | 4 | danceable
    Dem Bow | 1990 | Just Reality | 4 | danceable | | explicit
- name: Chaka Demus & Pliers
  country: JM
  language: en
  voice: male
  fame: 3
  genres: [reggae, dancehall, ragga]
  moods: [sunny, danceable]
  sound: gruff toasting paired with a sweet croon
  kin: [Shabba Ranks, Shaggy, Beenie Man, Sister Nancy, UB40, Barrington Levy]
  tracks: |
    Murder She Wrote | 1992 | Tease Me | 4 | danceable
    Tease Me | 1993 | Tease Me | 3 | playful | desire
    Twist and Shout | 1993 | Tease Me | 4 | happy | dancing
- name: Mad Professor
  country: GB
  voice: none
  fame: 2
  genres: [reggae, dub]
  moods: [psychedelic, hypnotic]
  sound: bright, bleeping digital dub from south London
  kin: ["Lee \"Scratch\" Perry", Scientist, King Tubby, Massive Attack, Augustus Pablo, Aswad]
  tracks: |
    Kunte Kinte | | | 3 | hypnotic
    Fast Forward into Dub | | | 3 | psychedelic
- name: Tabou Combo
  country: HT
  language: ht
  voice: male
  fame: 2
  genres: [kompa]
  moods: [danceable, happy]
  sound: long, funk-charged Haitian dance grooves
  kin: [Kassav', Juan Luis Guerra, Arrow, Kanda Bongo Man, Manu Dibango, Joe Arroyo]
  tracks: |
    New York City | 1974 | 8th Sacrement | 4 | danceable | city
    Mabouya | | | 4 | danceable | dancing
