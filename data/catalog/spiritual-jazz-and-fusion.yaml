- name: Alice Coltrane
  country: US
  voice: none
  fame: 3
  genres: [jazz, spiritual jazz, avant-garde jazz]
  moods: [spiritual, meditative, psychedelic]
  instruments: [harp, piano, organ]
  sound: cascading harp and tanpura drones aimed at the divine
  kin: [Pharoah Sanders, Dorothy Ashby, John Coltrane, Don Cherry, Nala Sinephro, Sun Ra, Matthew Halsall]
  tracks: |
    Journey in Satchidananda | 1971 | Journey in Satchidananda | 2 | hypnotic, spiritual | | with Pharoah Sanders
    Turiya and Ramakrishna | 1970 | Ptah, the El Daoud | 2 | reflective, spiritual
    Blue Nile | 1970 | Ptah, the El Daoud | 2 | dreamy, meditative
    Om Shanti | 1987 | Divine Songs | 1 | spiritual, ethereal | faith | vocal; voice female; deep
- name: Pharoah Sanders
  country: US
  voice: none
  fame: 3
  genres: [jazz, spiritual jazz, free jazz]
  moods: [spiritual, passionate, hypnotic]
  instruments: [saxophone]
  sound: ecstatic tenor screams that melt into bells and peace
  kin: [Alice Coltrane, John Coltrane, Lonnie Liston Smith, Albert Ayler, Kamasi Washington, Don Cherry, Nat Birchall]
  tracks: |
    The Creator Has a Master Plan | 1969 | Karma | 3 | spiritual, epic | faith | vocal; voice male; language en
    Harvest Time | 1977 | Pharoah | 1 | meditative, warm
    You've Got to Have Freedom | 1980 | Journey to the One | 5 | euphoric, passionate | freedom | vocal; voice mixed; language en
    Astral Traveling | 1971 | Thembi | 1 | dreamy, calm
- name: Sun Ra
  country: US
  voice: none
  fame: 3
  genres: [jazz, avant-garde jazz, free jazz, spiritual jazz]
  moods: [psychedelic, quirky, spiritual]
  instruments: [piano, synthesizer]
  sound: big-band swing and synthesizer storms beamed from Saturn
  kin: [Phil Cohran, Pharoah Sanders, Alice Coltrane, Don Cherry, Ornette Coleman, The Comet Is Coming, Horace Tapscott]
  tracks: |
    Space Is the Place | 1973 | Space Is the Place | 4 | psychedelic, hypnotic | space | vocal; voice mixed; language en
    Lanquidity | 1978 | Lanquidity | 2 | dreamy, psychedelic
    Where Pathways Meet | 1978 | Lanquidity | 3 | groovy, quirky
- name: Ornette Coleman
  country: US
  voice: none
  fame: 3
  genres: [jazz, free jazz, avant-garde jazz]
  moods: [complex, raw, passionate]
  instruments: [saxophone]
  sound: crying, childlike alto melodies cut loose from chords
  kin: [Don Cherry, Eric Dolphy, Albert Ayler, Charles Mingus, Marion Brown, Sun Ra]
  beyond: [Cecil Taylor]
  tracks: |
    Lonely Woman | 1959 | The Shape of Jazz to Come | 3 | melancholic, tense
    Eventually | 1959 | The Shape of Jazz to Come | 5 | complex, energetic
    Ramblin' | 1960 | Change of the Century | 4 | playful, groovy
- name: Eric Dolphy
  country: US
  voice: none
  fame: 3
  genres: [jazz, avant-garde jazz, post-bop]
  moods: [complex, quirky]
  instruments: [clarinet, flute, saxophone]
  sound: leaping, speech-like bass clarinet and birdsong flute
  kin: [Charles Mingus, Andrew Hill, Ornette Coleman, Booker Little, John Coltrane, Albert Ayler, Yusef Lateef]
  tracks: |
    Hat and Beard | 1964 | Out to Lunch! | 3 | quirky, complex
    Gazzelloni | 1964 | Out to Lunch! | 4 | playful, complex
    Something Sweet, Something Tender | 1964 | Out to Lunch! | 2 | eerie, tender
- name: Albert Ayler
  country: US
  voice: none
  fame: 2
  genres: [jazz, free jazz, avant-garde jazz]
  moods: [raw, spiritual, noisy]
  instruments: [saxophone]
  sound: marches and hymns blown apart by a quaking tenor
  kin: [Pharoah Sanders, Ornette Coleman, Peter Brötzmann, Don Cherry, John Coltrane, Marion Brown, Sun Ra]
  tracks: |
    Ghosts: First Variation | 1965 | Spiritual Unity | 4 | raw, spiritual
    The Wizard | 1965 | Spiritual Unity | 5 | noisy, raw
    Truth Is Marching In | 1967 | Albert Ayler in Greenwich Village | 4 | spiritual, noisy
- name: Don Cherry
  country: US
  voice: none
  fame: 2
  genres: [jazz, free jazz, spiritual jazz]
  moods: [hypnotic, spiritual, psychedelic]
  instruments: [trumpet]
  sound: a pocket trumpet wandering through the world's folk musics
  kin: [Ornette Coleman, Pharoah Sanders, Alice Coltrane, Sun Ra, jaimie branch, Jon Hassell, Phil Cohran]
  tracks: |
    Brown Rice | 1975 | Brown Rice | 3 | hypnotic, psychedelic | | vocal; voice mixed
    Malkauns | 1975 | Brown Rice | 2 | meditative, hypnotic
    Art Deco | 1989 | Art Deco | 3 | warm, playful
- name: Yusef Lateef
  country: US
  voice: none
  fame: 3
  genres: [jazz, hard bop, spiritual jazz]
  moods: [meditative, tender, warm]
  instruments: [flute, saxophone]
  sound: oboe, bamboo flute and deep blues facing east
  kin: [Dorothy Ashby, Alice Coltrane, Pharoah Sanders, Chip Wickham, Matthew Halsall, Cannonball Adderley, Eric Dolphy]
  tracks: |
    Love Theme from Spartacus | 1962 | Eastern Sounds | 2 | tender, romantic
    The Plum Blossom | 1962 | Eastern Sounds | 2 | sparse, meditative
    Like It Is | 1968 | The Blue Yusef Lateef | 2 | nocturnal, cinematic
- name: McCoy Tyner
  country: US
  voice: none
  fame: 3
  genres: [jazz, modal jazz, post-bop]
  moods: [passionate, spiritual]
  instruments: [piano]
  sound: thundering left-hand fifths under sheets of bright runs
  kin: [John Coltrane, Wayne Shorter, Herbie Hancock, Billy Harper, Pharoah Sanders, Horace Tapscott, Chick Corea]
  tracks: |
    Passion Dance | 1967 | The Real McCoy | 5 | energetic, passionate
    Contemplation | 1967 | The Real McCoy | 2 | reflective, spiritual
    Fly with the Wind | 1976 | Fly with the Wind | 5 | epic, uplifting
- name: Dorothy Ashby
  country: US
  voice: none
  fame: 2
  genres: [jazz, soul jazz, spiritual jazz]
  moods: [groovy, lush, dreamy]
  instruments: [harp]
  sound: a concert harp taught to swing and get funky
  kin: [Alice Coltrane, Yusef Lateef, Lonnie Liston Smith, Ahmad Jamal, Matthew Halsall, Nala Sinephro, Chip Wickham]
  tracks: |
    Soul Vibrations | 1968 | Afro-Harping | 3 | groovy, psychedelic
    Come Live with Me | 1968 | Afro-Harping | 2 | lush, romantic
    Afro-Harping | 1968 | Afro-Harping | 3 | groovy, sunny
- name: Andrew Hill
  country: US
  voice: none
  fame: 2
  genres: [jazz, post-bop, avant-garde jazz]
  moods: [complex, tense]
  instruments: [piano]
  sound: labyrinthine piano compositions with shifting floors
  kin: [Eric Dolphy, Thelonious Monk, Herbie Nichols, Wayne Shorter, Booker Little, Charles Mingus, Horace Tapscott]
  tracks: |
    Refuge | 1965 | Point of Departure | 4 | complex, energetic
    Dedication | 1965 | Point of Departure | 1 | melancholic, complex
    Pumpkin | 1964 | Black Fire | 4 | complex, tense
- name: Peter Brötzmann
  country: DE
  voice: none
  fame: 2
  genres: [jazz, free jazz, free improvisation]
  moods: [noisy, aggressive, raw]
  instruments: [saxophone]
  sound: paint-stripping saxophone blasts at the limit of lungs
  kin: [Albert Ayler, Ornette Coleman, Irreversible Entanglements, Pharoah Sanders, Don Cherry, jaimie branch]
  beyond: [John Zorn]
  tracks: |
    Machine Gun | 1968 | Machine Gun | 5 | noisy, aggressive
    Responsible | 1968 | Machine Gun | 5 | noisy, raw
    Music for Han Bennink | 1968 | Machine Gun | 5 | noisy, complex
- name: Horace Tapscott
  country: US
  voice: none
  fame: 1
  genres: [jazz, spiritual jazz, avant-garde jazz]
  moods: [passionate, hypnotic]
  instruments: [piano]
  sound: percussive piano and marching vamps from community-minded Los Angeles
  kin: [Phil Cohran, Billy Harper, McCoy Tyner, Sun Ra, Kamasi Washington, Andrew Hill, Pharoah Sanders]
  tracks: |
    The Giant Is Awakened | 1969 | The Giant Is Awakened | 4 | hypnotic, rebellious
    The Dark Tree | 1969 | The Giant Is Awakened | 4 | tense, hypnotic
- name: Phil Cohran
  aliases: [Kelan Philip Cohran]
  country: US
  voice: none
  fame: 1
  genres: [jazz, spiritual jazz, avant-garde jazz]
  moods: [hypnotic, spiritual]
  instruments: [percussion, brass]
  sound: amplified thumb piano rippling through South Side horn chants
  kin: [Sun Ra, Horace Tapscott, Don Cherry, Pharoah Sanders, Yusef Lateef, Alice Coltrane, Irreversible Entanglements]
  tracks: |
    The Minstrel | | On the Beach | 3 | hypnotic, groovy | | vocal; voice mixed
    Unity | | On the Beach | 3 | hypnotic, spiritual
    White Nile | | African Skies | 2 | meditative, dreamy
- name: Billy Harper
  country: US
  voice: none
  fame: 1
  genres: [jazz, spiritual jazz, post-bop]
  moods: [passionate, spiritual]
  instruments: [saxophone]
  sound: a fierce Texas tenor preaching long modal sermons
  kin: [John Coltrane, McCoy Tyner, Pharoah Sanders, Horace Tapscott, Kamasi Washington, Nat Birchall, Lee Morgan]
  tracks: |
    Capra Black | 1973 | Capra Black | 4 | passionate, epic
    Croquet Ballet | 1975 | Black Saint | 3 | spiritual, passionate
    Dance, Eternal Spirits, Dance! | 1975 | Black Saint | 5 | energetic, spiritual
- name: Marion Brown
  country: US
  voice: none
  fame: 1
  genres: [jazz, avant-garde jazz, spiritual jazz]
  moods: [reflective, meditative]
  instruments: [saxophone]
  sound: gentle, pastoral free jazz full of Georgia memories
  kin: [Pharoah Sanders, Don Cherry, Ornette Coleman, Harold Budd, Alice Coltrane, Albert Ayler, Yusef Lateef]
  tracks: |
    Maimoun | 1975 | Vista | 2 | warm, spiritual
    Vista | 1975 | Vista | 1 | meditative, dreamy
    Capricorn Moon | 1966 | Marion Brown Quartet | 3 | hypnotic, playful
- name: Lonnie Liston Smith
  country: US
  voice: none
  fame: 2
  genres: [jazz, jazz-funk, spiritual jazz]
  moods: [dreamy, groovy, spiritual]
  sound: shimmering electric piano drifting over cosmic funk
  kin: [Pharoah Sanders, Donald Byrd, Herbie Hancock, Bob James, Dorothy Ashby, Yussef Dayes, Roy Ayers]
  tracks: |
    Expansions | 1975 | Expansions | 4 | groovy, uplifting | | vocal; voice male; language en
    Summer Nights | 1975 | Visions of a New World | 1 | dreamy, nocturnal
    A Garden of Peace | 1983 | Dreams of Tomorrow | 1 | calm, tender
- name: Herbie Hancock
  country: US
  voice: none
  fame: 4
  genres: [jazz, jazz fusion, jazz-funk, post-bop]
  moods: [groovy, complex, playful]
  instruments: [piano, synthesizer]
  sound: luminous piano harmony and rubbery synthesizer funk
  kin: [Wayne Shorter, Chick Corea, Miles Davis, Weather Report, Donald Byrd, Robert Glasper, Lonnie Liston Smith]
  tracks: |
    Cantaloupe Island | 1964 | Empyrean Isles | 3 | groovy, confident | | genre hard bop
    Watermelon Man | 1973 | Head Hunters | 3 | groovy, quirky
    Chameleon | 1973 | Head Hunters | 4 | groovy, danceable
    Rockit | 1983 | Future Shock | 4 | danceable, quirky | | genre electro
    Maiden Voyage | 1965 | Maiden Voyage | 2 | calm, reflective | | genre modal jazz
    Butterfly | 1974 | Thrust | 2 | smooth, dreamy
    Rain Dance | 1973 | Sextant | 3 | psychedelic, quirky | | deep
    Speak Like a Child | 1968 | Speak Like a Child | 2 | tender, lush | | deep
- name: Weather Report
  country: US
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, jazz-funk]
  moods: [groovy, complex]
  instruments: [synthesizer, bass, saxophone]
  sound: orchestral synthesizers and singing fretless bass
  kin: [Herbie Hancock, Chick Corea, Wayne Shorter, Mahavishnu Orchestra, Pat Metheny, Snarky Puppy, Casiopea]
  tracks: |
    Birdland | 1977 | Heavy Weather | 4 | happy, uplifting
    Teen Town | 1977 | Heavy Weather | 4 | groovy, complex
    A Remark You Made | 1977 | Heavy Weather | 1 | tender, romantic
- name: Chick Corea
  country: US
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, post-bop]
  moods: [playful, complex]
  instruments: [piano]
  sound: sparkling, staccato keyboards with a Spanish heart
  kin: [Herbie Hancock, Weather Report, Hiromi, Keith Jarrett, Mahavishnu Orchestra, Pat Metheny, McCoy Tyner]
  tracks: |
    Spain | 1973 | Light as a Feather | 4 | passionate, uplifting | | with Return to Forever
    Armando's Rhumba | 1976 | My Spanish Heart | 4 | playful, danceable
    Crystal Silence | 1972 | Return to Forever | 1 | calm, ethereal
- name: Mahavishnu Orchestra
  country: US
  voice: none
  fame: 3
  genres: [jazz fusion, jazz rock, progressive rock]
  moods: [complex, energetic, spiritual]
  instruments: [electric guitar, violin]
  sound: scorching guitar and violin duels in impossible meters
  kin: [Chick Corea, Weather Report, Miles Davis, Tigran Hamasyan, Herbie Hancock, Hiromi, King Crimson]
  tracks: |
    Meeting of the Spirits | 1971 | The Inner Mounting Flame | 5 | tense, complex
    You Know You Know | 1971 | The Inner Mounting Flame | 2 | hypnotic, sparse
    Birds of Fire | 1973 | Birds of Fire | 5 | heavy, complex
- name: Pat Metheny
  aliases: [Pat Metheny Group]
  country: US
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, contemporary jazz]
  moods: [warm, uplifting, lush]
  instruments: [electric guitar]
  sound: glowing guitar melodies as wide as the Midwest
  kin: [Bill Frisell, Weather Report, Eberhard Weber, Chick Corea, Wes Montgomery, Keith Jarrett, Brad Mehldau]
  tracks: |
    Last Train Home | 1987 | Still Life (Talking) | 3 | nostalgic, hopeful
    Bright Size Life | 1976 | Bright Size Life | 3 | sunny, complex
    Are You Going with Me? | 1982 | Offramp | 2 | hypnotic, passionate
- name: Casiopea
  country: JP
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, jazz-funk, japanese jazz, japanese fusion]
  moods: [sunny, energetic, groovy]
  instruments: [electric guitar, bass, synthesizer]
  sound: gleaming, precision-drilled fusion built for coastal highways
  kin: [Masayoshi Takanaka, Jiro Inagaki, Weather Report, Snarky Puppy, Chick Corea, Hiromi, T-SQUARE]
  tracks: |
    Asayake | | | 4 | sunny, uplifting
    Midnight Rendezvous | 1979 | Casiopea | 3 | groovy, smooth
    Take Me | 1979 | Super Flight | 3 | happy, smooth
- name: Masayoshi Takanaka
  aliases: [高中正義]
  country: JP
  voice: none
  fame: 3
  genres: [jazz fusion, city pop, jazz-funk, japanese jazz, japanese fusion]
  moods: [sunny, happy, groovy]
  instruments: [electric guitar]
  sound: grinning tropical guitar leads over samba and disco
  kin: [Casiopea, Jiro Inagaki, George Benson, Hiroshi Suzuki, Bob James, Tatsuro Yamashita, Pat Metheny]
  tracks: |
    Blue Lagoon | 1979 | Jolly Jive | 4 | sunny, uplifting
    Oh! Tengo Suerte | 1976 | Seychelles | 3 | sunny, mellow
    Ready to Fly | 1977 | Takanaka | 4 | euphoric, sunny
- name: Donald Byrd
  country: US
  voice: none
  fame: 3
  genres: [jazz, jazz-funk, hard bop]
  moods: [groovy, smooth, sunny]
  instruments: [trumpet]
  sound: clear trumpet gliding from hard bop into airborne funk
  kin: [Lee Morgan, Lonnie Liston Smith, Herbie Hancock, Duke Pearson, "Grover Washington, Jr.", Bob James, Roy Ayers]
  tracks: |
    Cristo Redentor | 1964 | A New Perspective | 1 | spiritual, melancholic
    Think Twice | 1975 | Stepping into Tomorrow | 3 | groovy, sensual | love | vocal; voice mixed; language en
    Places and Spaces | 1975 | Places and Spaces | 3 | lush, sunny | | vocal; voice male; language en
- name: Jiro Inagaki
  aliases: [Jiro Inagaki and Soul Media]
  country: JP
  voice: none
  fame: 1
  genres: [jazz, jazz-funk, jazz rock, japanese jazz, japanese fusion]
  moods: [groovy, smooth]
  instruments: [saxophone]
  sound: tight, breezy funk from Tokyo's best session players
  kin: [Hiroshi Suzuki, Casiopea, Masayoshi Takanaka, Ryo Fukui, Herbie Hancock, Donald Byrd, Bob James]
  tracks: |
    Breeze | 1975 | Funky Stuff | 2 | mellow, sunny
    Painted Paradise | 1975 | Funky Stuff | 4 | groovy, energetic
    Funky Stuff | 1975 | Funky Stuff | 4 | groovy, danceable
- name: Hiroshi Suzuki
  country: JP
  voice: none
  fame: 2
  genres: [jazz, jazz-funk, soul jazz, japanese jazz]
  moods: [groovy, mellow]
  instruments: [brass]
  sound: buttery trombone over slinking electric piano
  kin: [Jiro Inagaki, Ryo Fukui, Bob James, Donald Byrd, Casiopea, Herbie Hancock, Lonnie Liston Smith]
  tracks: |
    Romance | 1976 | Cat | 2 | smooth, mellow
    Cat | 1976 | Cat | 3 | groovy, nocturnal
    Shrimp Dance | 1976 | Cat | 3 | groovy, playful
- name: "Grover Washington, Jr."
  country: US
  voice: none
  fame: 3
  genres: [jazz, smooth jazz, jazz-funk]
  moods: [smooth, sensual, groovy]
  instruments: [saxophone]
  sound: silky soul saxophone over candlelit grooves
  kin: [George Benson, Bob James, David Sanborn, Donald Byrd, Kenny G, Lonnie Liston Smith, Bill Withers]
  tracks: |
    Just the Two of Us | 1980 | Winelight | 3 | romantic, smooth | love | vocal; voice male; language en; with Bill Withers
    Winelight | 1980 | Winelight | 2 | smooth, sensual
    Mister Magic | 1975 | Mister Magic | 3 | groovy, smooth
- name: George Benson
  country: US
  language: en
  voice: male
  fame: 4
  genres: [jazz, smooth jazz, soul, jazz-funk]
  moods: [smooth, groovy, romantic]
  instruments: [electric guitar]
  sound: liquid guitar solos scatted note for note
  kin: [Wes Montgomery, "Grover Washington, Jr.", Bob James, David Sanborn, Grant Green, Donald Byrd, Lonnie Liston Smith]
  beyond: [Al Jarreau]
  tracks: |
    Give Me the Night | 1980 | Give Me the Night | 4 | danceable, smooth | night, party | genre disco
    Breezin' | 1976 | Breezin' | 3 | sunny, smooth | | instrumental
    This Masquerade | 1976 | Breezin' | 2 | melancholic, smooth | heartbreak
    On Broadway | 1978 | Weekend in L.A. | 3 | groovy, confident | perseverance, city
    Nothing's Gonna Change My Love for You | 1985 | 20/20 | 2 | romantic, tender | love
- name: Bob James
  country: US
  voice: none
  fame: 3
  genres: [jazz, smooth jazz, jazz-funk]
  moods: [smooth, mellow, groovy]
  instruments: [piano]
  sound: plush electric piano grooves that hip hop endlessly sampled
  kin: ["Grover Washington, Jr.", David Sanborn, George Benson, Lonnie Liston Smith, Donald Byrd, Hiroshi Suzuki, Kenny G]
  tracks: |
    Angela | 1978 | Touchdown | 2 | mellow, nostalgic | | from Taxi
    Nautilus | 1974 | One | 3 | groovy, atmospheric
    Westchester Lady | 1976 | Three | 3 | groovy, smooth
- name: Kenny G
  country: US
  voice: none
  fame: 4
  genres: [smooth jazz, easy listening, adult contemporary]
  moods: [smooth, romantic, calm]
  instruments: [saxophone]
  sound: satin soprano saxophone and endlessly held notes
  kin: [David Sanborn, "Grover Washington, Jr.", Bob James, George Benson, Yanni, Michael Bolton]
  beyond: [Dave Koz]
  tracks: |
    Songbird | 1986 | Duotones | 2 | romantic, smooth
    Forever in Love | 1992 | Breathless | 2 | romantic, tender
    Going Home | 1989 | | 2 | nostalgic, calm
    The Moment | 1996 | The Moment | 1 | tender, romantic
    Silhouette | 1988 | Silhouette | 2 | smooth, sensual
- name: David Sanborn
  country: US
  voice: none
  fame: 3
  genres: [jazz, smooth jazz, jazz-funk]
  moods: [smooth, passionate]
  instruments: [saxophone]
  sound: a tart, crying alto over polished R&B
  kin: ["Grover Washington, Jr.", Bob James, George Benson, Kenny G, Cannonball Adderley, Donald Byrd]
  beyond: [Marcus Miller]
  tracks: |
    Maputo | 1986 | Double Vision | 2 | smooth, sensual | | with Bob James
    Chicago Song | 1987 | A Change of Heart | 4 | groovy, confident
    The Dream | 1987 | A Change of Heart | 2 | romantic, passionate
- name: T-SQUARE
  country: JP
  voice: none
  fame: 2
  genres: [jazz, jazz fusion, japanese jazz, japanese fusion]
  moods: [sunny, energetic]
  sound: racetrack melodies on wind synth and guitar
  kin: [Casiopea, Masayoshi Takanaka, Sadao Watanabe, Jiro Inagaki, David Sanborn, Hiromi, Chick Corea]
  tracks: |
    Truth | 1987 | Truth | 5 | triumphant
    Omens of Love | 1985 | R.E.S.O.R.T. | 4 | uplifting
    Takarajima | 1986 | S.P.O.R.T.S. | 4 | sunny
- name: Sadao Watanabe
  country: JP
  voice: none
  fame: 2
  genres: [jazz, jazz fusion, japanese jazz, smooth jazz]
  moods: [sunny, warm]
  sound: a smiling alto sax touring bop, Brazil and Africa
  kin: [T-SQUARE, Casiopea, Hiroshi Suzuki, "Grover Washington, Jr.", Masayoshi Takanaka, Stan Getz, Jiro Inagaki]
  tracks: |
    California Shower | 1978 | California Shower | 3 | sunny
    Morning Island | 1979 | Morning Island | 3 | warm
    Orange Express | 1981 | Orange Express | 4 | happy
- name: "SOIL&\"PIMP\"SESSIONS"
  country: JP
  voice: none
  fame: 2
  genres: [jazz, japanese jazz, nu jazz]
  moods: [energetic, groovy]
  sound: hard bop played like punk in a Tokyo club
  kin: [Hiromi, Yoko Kanno, Jiro Inagaki, Art Blakey, Ezra Collective, Sheena Ringo, Hiroshi Suzuki]
  tracks: |
    Summer Goddess | 2005 | Pimpin' | 5 | energetic
    Waltz for Goddess | 2005 | Pimp Master | 4 | groovy
- name: David Axelrod
  country: US
  voice: none
  fame: 2
  genres: [jazz, jazz-funk, third stream]
  moods: [cinematic, psychedelic]
  sound: Blakean orchestral visions over cavernous drum breaks
  kin: [El Michels Affair, Arthur Verocai, Piero Umiliani, DJ Shadow, Ennio Morricone, Cannonball Adderley, Dorothy Ashby]
  tracks: |
    Holy Thursday | 1968 | Song of Innocence | 3 | cinematic
    The Human Abstract | 1969 | Songs of Experience | 2 | melancholic
    The Smile | 1968 | Song of Innocence | 3 | lush
