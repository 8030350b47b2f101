- name: Keith Jarrett
  country: US
  voice: none
  fame: 4
  genres: [jazz, post-bop, chamber jazz, ecm jazz, piano jazz]
  moods: [reflective, passionate, meditative]
  instruments: [piano]
  sound: rapturous piano concerts invented on the spot
  kin: [Bill Evans, Brad Mehldau, Jan Garbarek, Chick Corea, Tord Gustavsen, Esbjörn Svensson Trio, Eberhard Weber]
  tracks: |
    Köln, January 24, 1975, Part I | 1975 | The Köln Concert | 2 | reflective, uplifting
    My Song | 1978 | My Song | 2 | warm, tender
    Country | 1978 | My Song | 2 | warm, hopeful
    I Loves You Porgy | 1999 | The Melody at Night, with You | 1 | tender, romantic
    The Windup | 1974 | Belonging | 4 | playful, energetic | | deep
- name: Jan Garbarek
  country: "NO"
  voice: none
  fame: 3
  genres: [jazz, chamber jazz, contemporary jazz, ecm jazz]
  moods: [atmospheric, meditative]
  instruments: [saxophone]
  sound: a keening saxophone calling across cold distances
  kin: [Eberhard Weber, Keith Jarrett, Tord Gustavsen, Mathias Eick, Tomasz Stańko, Arvo Pärt, Anouar Brahem]
  tracks: |
    Parce mihi domine | 1994 | Officium | 1 | spiritual, ethereal | faith | vocal; voice male; language la; with The Hilliard Ensemble
    Brother Wind March | 1993 | Twelve Moons | 2 | atmospheric, hopeful
    Rites | 1998 | Rites | 2 | hypnotic, atmospheric
- name: Eberhard Weber
  country: DE
  voice: none
  fame: 2
  genres: [jazz, chamber jazz, jazz fusion, ecm jazz]
  moods: [dreamy, atmospheric]
  instruments: [bass]
  sound: singing electric upright bass in pastel soundscapes
  kin: [Jan Garbarek, Pat Metheny, Bill Frisell, Keith Jarrett, Mathias Eick, Portico Quartet, Sam Wilkes]
  tracks: |
    The Colours of Chloë | 1974 | The Colours of Chloë | 2 | dreamy, lush
    T. on a White Horse | 1977 | The Following Morning | 1 | atmospheric, reflective
    Quiet Departures | 1979 | Fluid Rustle | 1 | ethereal, calm
- name: Tord Gustavsen
  aliases: [Tord Gustavsen Trio]
  country: "NO"
  voice: none
  fame: 2
  genres: [jazz, chamber jazz, contemporary jazz, ecm jazz]
  moods: [calm, sparse, meditative]
  instruments: [piano]
  sound: whispered Nordic hymns with a slow gospel sway
  kin: [Jan Johansson, Esbjörn Svensson Trio, Keith Jarrett, Mathias Eick, Bill Evans, Tomasz Stańko, Jan Garbarek]
  tracks: |
    Deep as Love | 2003 | Changing Places | 1 | tender, nocturnal
    Graceful Touch | 2003 | Changing Places | 1 | calm, tender
    The Tunnel | 2018 | The Other Side | 1 | meditative, melancholic
- name: Tomasz Stańko
  country: PL
  voice: none
  fame: 2
  genres: [jazz, chamber jazz, avant-garde jazz, ecm jazz]
  moods: [nocturnal, melancholic]
  instruments: [trumpet]
  sound: grainy, brooding trumpet ballads in Slavic twilight
  kin: [Miles Davis, Mathias Eick, Jan Garbarek, Tord Gustavsen, Chet Baker, Booker Little]
  beyond: [Krzysztof Komeda]
  tracks: |
    Song for Sarah | 2004 | Suspended Night | 1 | melancholic, tender
    Suspended Variation I | 2004 | Suspended Night | 2 | nocturnal, reflective
    Terminal 7 | 2009 | Dark Eyes | 3 | cinematic, tense
- name: Bill Frisell
  country: US
  voice: none
  fame: 3
  genres: [jazz, contemporary jazz, americana]
  moods: [warm, dreamy, reflective]
  instruments: [electric guitar]
  sound: chiming, slow-blooming guitar between jazz and the prairie
  kin: [Pat Metheny, Jeff Parker, William Tyler, Marisa Anderson, Jimmy Giuffre, Eberhard Weber]
  beyond: [Julian Lage]
  tracks: |
    Shenandoah | 1999 | Good Dog, Happy Man | 1 | nostalgic, calm
    Throughout | 1983 | In Line | 1 | dreamy, reflective
    Blues for Los Angeles | 1998 | Gone, Just Like a Train | 3 | groovy, dark
- name: Nik Bärtsch's Ronin
  country: CH
  voice: none
  fame: 2
  genres: [jazz, contemporary jazz, minimalism, ecm jazz]
  moods: [hypnotic, groovy, complex]
  instruments: [piano]
  sound: interlocking ritual grooves played with monastic discipline
  kin: [GoGo Penguin, Steve Reich, Portico Quartet, Mammal Hands, Tigran Hamasyan, Esbjörn Svensson Trio]
  beyond: [The Necks]
  tracks: |
    Modul 36 | 2006 | Stoa | 3 | hypnotic, complex
    Modul 42 | 2008 | Holon | 2 | meditative, hypnotic
    Modul 58 | 2018 | Awase | 4 | hypnotic, groovy
- name: Mathias Eick
  country: "NO"
  voice: none
  fame: 2
  genres: [jazz, chamber jazz, contemporary jazz, ecm jazz]
  moods: [melancholic, atmospheric]
  instruments: [trumpet]
  sound: breathy, songlike trumpet full of homesick landscapes
  kin: [Tord Gustavsen, Jan Garbarek, Tomasz Stańko, Matthew Halsall, Esbjörn Svensson Trio, Eberhard Weber, Svaneborg Kardyb]
  tracks: |
    Oslo | 2011 | Skala | 3 | cinematic, atmospheric
    Midwest | 2015 | Midwest | 2 | nostalgic, warm
    The Door | 2008 | The Door | 2 | melancholic, reflective
- name: Esbjörn Svensson Trio
  country: SE
  voice: none
  fame: 3
  genres: [jazz, contemporary jazz, nu jazz, piano jazz]
  moods: [reflective, melancholic, hypnotic]
  instruments: [piano, bass]
  sound: a lyrical piano trio with a rock band's dynamics
  kin: [GoGo Penguin, Brad Mehldau, Tord Gustavsen, Keith Jarrett, Jan Johansson, Tigran Hamasyan, Mammal Hands]
  tracks: |
    From Gagarin's Point of View | 1999 | From Gagarin's Point of View | 1 | atmospheric, lonely
    Dodge the Dodo | 1999 | From Gagarin's Point of View | 4 | energetic, groovy
    Seven Days of Falling | 2003 | Seven Days of Falling | 2 | hypnotic, reflective
- name: Brad Mehldau
  country: US
  voice: none
  fame: 3
  genres: [jazz, post-bop, contemporary jazz, piano jazz]
  moods: [reflective, complex]
  instruments: [piano]
  sound: brooding two-handed counterpoint applied to rock songs
  kin: [Keith Jarrett, Bill Evans, Esbjörn Svensson Trio, Pat Metheny, Tigran Hamasyan, Tord Gustavsen, Robert Glasper]
  tracks: |
    Exit Music (For a Film) | 1998 | Songs: The Art of the Trio, Vol. 3 | 2 | melancholic, tense
    When It Rains | 2002 | Largo | 2 | bittersweet, warm
    Blackbird | 1997 | The Art of the Trio, Vol. 1 | 2 | warm, hopeful
- name: Kamasi Washington
  country: US
  voice: none
  fame: 3
  genres: [jazz, spiritual jazz, jazz fusion]
  moods: [epic, spiritual, lush]
  instruments: [saxophone, choir]
  sound: roaring tenor backed by choir, strings and two drummers
  kin: [Pharoah Sanders, Nubya Garcia, John Coltrane, Maisha, Robert Glasper, Thundercat, Horace Tapscott]
  tracks: |
    Truth | 2017 | Harmony of Difference | 3 | epic, uplifting
    Street Fighter Mas | 2018 | Heaven and Earth | 3 | groovy, confident
    Change of the Guard | 2015 | The Epic | 5 | epic, passionate
    Clair de Lune | 2015 | The Epic | 2 | lush, romantic
- name: Robert Glasper
  aliases: [Robert Glasper Experiment]
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [jazz, neo soul, contemporary jazz]
  moods: [smooth, mellow, groovy]
  instruments: [piano]
  sound: gospel-rich piano chords over loping hip hop drums
  kin: [Alfa Mist, Kiefer, Herbie Hancock, Kamasi Washington, Yussef Dayes, Erykah Badu, BADBADNOTGOOD]
  tracks: |
    Afro Blue | 2012 | Black Radio | 2 | smooth, sensual | desire | with Erykah Badu; voice female
    Better Than I Imagined | 2020 | | 2 | sensual, bittersweet | longing | with H.E.R.; with Meshell Ndegeocello; voice female
    So Beautiful | 2015 | Covered | 2 | mellow, tender | | instrumental
- name: BADBADNOTGOOD
  aliases: [BBNG]
  country: CA
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, nu jazz, instrumental hip hop]
  moods: [groovy, nocturnal, psychedelic]
  sound: smoky live jazz played with a beatmaker's ear
  kin: [Yussef Dayes, Alfa Mist, Makaya McCraven, Robert Glasper, Kamasi Washington, Ezra Collective, Thundercat]
  tracks: |
    Time Moves Slow | 2016 | IV | 2 | melancholic, smooth | heartbreak | vocal; voice male; language en; with Samuel T. Herring
    In Your Eyes | 2016 | IV | 2 | romantic, lush | love | vocal; voice female; language en; with Charlotte Day Wilson
    Can't Leave the Night | 2014 | III | 4 | dark, nocturnal
    Signal from the Noise | 2021 | Talk Memory | 4 | psychedelic, epic
- name: Snarky Puppy
  country: US
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, jazz-funk]
  moods: [groovy, complex, energetic]
  instruments: [brass, synthesizer]
  sound: a sprawling collective's airtight funk and wild solos
  kin: [Weather Report, Hiromi, Ezra Collective, Herbie Hancock, Casiopea, Robert Glasper, Vulfpeck]
  tracks: |
    Lingus | 2014 | We Like It Here | 5 | complex, groovy
    Shofukan | 2014 | We Like It Here | 4 | epic, groovy
    What About Me? | 2014 | We Like It Here | 5 | energetic, groovy
- name: GoGo Penguin
  country: GB
  voice: none
  fame: 3
  genres: [jazz, nu jazz, contemporary jazz]
  moods: [hypnotic, energetic, cinematic]
  instruments: [piano, bass, drums]
  sound: skittering electronica played on piano, bass and drums
  kin: [Mammal Hands, Portico Quartet, Esbjörn Svensson Trio, Nik Bärtsch's Ronin, Hidden Orchestra, Tigran Hamasyan, Hania Rani]
  tracks: |
    Hopopono | 2014 | v2.0 | 3 | uplifting, hypnotic
    Murmuration | 2014 | v2.0 | 3 | atmospheric, tense
    Raven | 2018 | A Humdrum Star | 4 | energetic, complex
- name: Ezra Collective
  country: GB
  voice: none
  fame: 3
  genres: [jazz, jazz-funk, afrobeat, uk jazz]
  moods: [happy, danceable, groovy]
  instruments: [drums, trumpet]
  sound: jubilant London horns over Afrobeat and salsa rhythms
  kin: [Nubya Garcia, Sons of Kemet, Yussef Dayes, Maisha, Alfa Mist, Snarky Puppy, Kokoroko]
  tracks: |
    Victory Dance | 2022 | Where I'm Meant to Be | 5 | triumphant, danceable
    Quest for Coin | 2019 | You Can't Steal My Joy | 4 | groovy, energetic
    God Gave Me Feet for Dancing | 2024 | Dance, No One's Watching | 3 | warm, danceable | dancing | vocal; voice female; language en; with Yazmin Lacey
- name: Nubya Garcia
  country: GB
  voice: none
  fame: 2
  genres: [jazz, contemporary jazz, spiritual jazz, uk jazz]
  moods: [warm, groovy]
  instruments: [saxophone]
  sound: broad, patient tenor over dub and broken beat
  kin: [Ezra Collective, Maisha, Kamasi Washington, Sons of Kemet, Yussef Dayes, Nala Sinephro, Kokoroko]
  tracks: |
    Source | 2020 | Source | 3 | groovy, hypnotic
    Pace | 2020 | Source | 4 | passionate, groovy
    Lost Kingdoms | 2017 | Nubya's 5ive | 3 | warm, groovy
- name: Sons of Kemet
  country: GB
  voice: none
  fame: 2
  genres: [jazz, afro-jazz, avant-garde jazz, uk jazz]
  moods: [energetic, rebellious]
  instruments: [saxophone, brass, drums]
  sound: tuba, tenor and two drummers in carnival revolt
  kin: [The Comet Is Coming, Ezra Collective, Nubya Garcia, Irreversible Entanglements, jaimie branch, Maisha, Makaya McCraven]
  tracks: |
    My Queen Is Harriet Tubman | 2018 | Your Queen Is a Reptile | 5 | energetic, rebellious
    Hustle | 2021 | Black to the Future | 4 | confident, groovy | perseverance | vocal; voice male; language en; with Kojey Radical
    In the Castle of My Skin | 2015 | Lest We Forget What We Came Here to Do | 4 | hypnotic, groovy
- name: The Comet Is Coming
  country: GB
  voice: none
  fame: 2
  genres: [jazz, nu jazz, jazz fusion, uk jazz]
  moods: [psychedelic, energetic]
  instruments: [saxophone, synthesizer]
  sound: rave-strength saxophone riffs through apocalyptic analogue synths
  kin: [Sons of Kemet, Sun Ra, Kamasi Washington, BADBADNOTGOOD, Portico Quartet, Irreversible Entanglements, Yussef Dayes]
  tracks: |
    Summon the Fire | 2019 | Trust in the Lifeforce of the Deep Mystery | 5 | energetic, psychedelic
    Unity | 2019 | Trust in the Lifeforce of the Deep Mystery | 2 | warm, spiritual
    Space Carnival | 2016 | Channel the Spirits | 5 | danceable, psychedelic
- name: Yussef Dayes
  country: GB
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, nu jazz, uk jazz]
  moods: [groovy, smooth]
  instruments: [drums]
  sound: jungle-quick drumming beneath hazy keys
  kin: [Alfa Mist, Ezra Collective, BADBADNOTGOOD, Makaya McCraven, Nubya Garcia, Lonnie Liston Smith, Tom Misch]
  tracks: |
    Black Classical Music | 2023 | Black Classical Music | 5 | energetic, complex
    Tioga Pass | 2023 | Black Classical Music | 3 | lush, groovy | | with Rocco Palladino
    Rust | 2023 | Black Classical Music | 3 | groovy, mellow | | with Tom Misch
- name: Alfa Mist
  country: GB
  voice: none
  fame: 2
  genres: [jazz, nu jazz, jazz fusion, uk jazz]
  moods: [mellow, reflective, nocturnal]
  instruments: [piano]
  sound: rainy electric piano and head-nodding East London drums
  kin: [Yussef Dayes, Robert Glasper, Kiefer, BADBADNOTGOOD, Ezra Collective, Makaya McCraven]
  beyond: [FloFilz]
  tracks: |
    Keep On | 2017 | Antiphon | 3 | mellow, groovy
    Breathe | 2017 | Antiphon | 2 | melancholic, dreamy | | vocal; voice female; language en; with Kaya Thomas-Dyke
    Retainer | 2019 | Structuralism | 2 | reflective, smooth
- name: Matthew Halsall
  country: GB
  voice: none
  fame: 2
  genres: [jazz, spiritual jazz, modal jazz, uk jazz]
  moods: [calm, meditative, warm]
  instruments: [trumpet, harp]
  sound: serene trumpet afloat on harp and kalimba
  kin: [Nat Birchall, Chip Wickham, Alice Coltrane, Mammal Hands, Yusef Lateef, Maisha, The Cinematic Orchestra]
  tracks: |
    Together | 2009 | Colour Yes | 1 | tender, calm
    Cherry Blossom | 2012 | Fletcher Moss Park | 2 | meditative, warm
    Water Street | 2023 | An Ever Changing View | 2 | sunny, dreamy
- name: Mammal Hands
  country: GB
  voice: none
  fame: 2
  genres: [jazz, contemporary jazz, nu jazz]
  moods: [hypnotic, uplifting]
  instruments: [saxophone, piano]
  sound: circling piano figures and folk-tinged saxophone crescendos
  kin: [GoGo Penguin, Portico Quartet, Matthew Halsall, Svaneborg Kardyb, Esbjörn Svensson Trio, Nik Bärtsch's Ronin, Hania Rani]
  tracks: |
    Kandaiki | 2014 | Animalia | 3 | hypnotic, hopeful
    Quiet Fire | 2016 | Floa | 3 | uplifting, hypnotic
    Boreal Forest | 2017 | Shadow Work | 4 | cinematic, passionate
- name: Portico Quartet
  country: GB
  voice: none
  fame: 2
  genres: [jazz, nu jazz, ambient]
  moods: [hypnotic, atmospheric]
  instruments: [saxophone, percussion]
  sound: chiming hang drum and looped saxophone in widescreen
  kin: [Mammal Hands, GoGo Penguin, Hidden Orchestra, The Cinematic Orchestra, Svaneborg Kardyb, Hania Rani, Steve Reich]
  tracks: |
    Ruins | 2012 | Portico Quartet | 3 | atmospheric, melancholic
    Endless | 2017 | Art in the Age of Automation | 3 | uplifting, hypnotic
    Knee-Deep in the North Sea | 2007 | Knee-Deep in the North Sea | 2 | hypnotic, warm
- name: Makaya McCraven
  country: US
  voice: none
  fame: 2
  genres: [jazz, contemporary jazz, nu jazz]
  moods: [groovy, hypnotic]
  instruments: [drums]
  sound: live improvisations chopped and looped like beat tapes
  kin: [Jeff Parker, Yussef Dayes, jaimie branch, BADBADNOTGOOD, Nubya Garcia, Alfa Mist, Kamasi Washington]
  tracks: |
    In These Times | 2022 | In These Times | 3 | lush, cinematic
    Dream Another | 2022 | In These Times | 2 | dreamy, groovy
    Black Lion | 2018 | Universal Beings | 3 | groovy, hypnotic
- name: Tigran Hamasyan
  country: AM
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, contemporary jazz]
  moods: [complex, spiritual, passionate]
  instruments: [piano]
  sound: Armenian folk melody hammered into math-metal rhythms
  kin: [Hiromi, Brad Mehldau, GoGo Penguin, Esbjörn Svensson Trio, Nik Bärtsch's Ronin, Mahavishnu Orchestra]
  beyond: [Avishai Cohen]
  tracks: |
    Levitation 21 | 2020 | The Call Within | 5 | complex, energetic
    The Grid | 2015 | Mockroot | 5 | complex, heavy
    Markos and Markos | 2017 | An Ancient Observer | 2 | reflective, tender
- name: Hiromi
  aliases: [Hiromi Uehara, 上原ひろみ]
  country: JP
  voice: none
  fame: 3
  genres: [jazz, jazz fusion, post-bop, japanese jazz]
  moods: [energetic, complex, playful]
  instruments: [piano]
  sound: gleeful piano fireworks between stride and prog rock
  kin: [Chick Corea, Tigran Hamasyan, Oscar Peterson, Snarky Puppy, Casiopea, Ahmad Jamal, Brad Mehldau]
  tracks: |
    The Tom and Jerry Show | 2003 | Another Mind | 5 | playful, energetic
    Place to Be | 2009 | Place to Be | 1 | tender, reflective
    Kung-Fu World Champion | 2004 | Brain | 5 | quirky, complex
- name: Nala Sinephro
  country: BE
  voice: none
  fame: 2
  genres: [jazz, ambient, spiritual jazz]
  moods: [meditative, dreamy]
  instruments: [harp, synthesizer]
  sound: pedal harp and modular synth breathing around soft saxophone
  kin: [Alice Coltrane, Sam Wilkes, Pharoah Sanders, Nubya Garcia, Mary Lattimore, Floating Points, Jeff Parker]
  tracks: |
    Space 1 | 2021 | Space 1.8 | 1 | calm, ethereal
    Space 2 | 2021 | Space 1.8 | 1 | warm, dreamy
    Continuum 1 | 2024 | Endlessness | 2 | hypnotic, dreamy
- name: jaimie branch
  country: US
  voice: none
  fame: 1
  genres: [jazz, avant-garde jazz, free jazz]
  moods: [raw, rebellious]
  instruments: [trumpet, cello]
  sound: punk-hearted trumpet fanfares over sawing cello grooves
  kin: [Irreversible Entanglements, Don Cherry, Makaya McCraven, Jeff Parker, Sons of Kemet, Ornette Coleman, Booker Little]
  tracks: |
    theme 001 | 2017 | Fly or Die | 4 | groovy, raw
    theme 002 | 2017 | Fly or Die | 3 | playful, groovy
    nuevo roquero estéreo | 2019 | Fly or Die II: Bird Dogs of Paradise | 4 | danceable, energetic
- name: Irreversible Entanglements
  country: US
  language: en
  voice: female
  fame: 1
  genres: [jazz, free jazz, spoken word, jazz poetry]
  moods: [rebellious, passionate]
  instruments: [saxophone, trumpet]
  sound: liberation poetry declaimed over blazing free jazz
  kin: [jaimie branch, Sons of Kemet, Sun Ra, Albert Ayler, Pharoah Sanders, Phil Cohran]
  beyond: [Moor Mother]
  tracks: |
    Open the Gates | 2021 | Open the Gates | 4 | rebellious, groovy | freedom
    Free Love | 2023 | Protect Your Light | 3 | spiritual, groovy | love
    No Más | 2020 | Who Sent You? | 4 | rebellious, hypnotic | protest
- name: Jeff Parker
  country: US
  voice: none
  fame: 2
  genres: [jazz, contemporary jazz, nu jazz]
  moods: [mellow, hypnotic]
  instruments: [electric guitar]
  sound: unhurried guitar lines folded into dusty loops
  kin: [Makaya McCraven, Sam Wilkes, Bill Frisell, jaimie branch, Grant Green, Tortoise, Nala Sinephro]
  tracks: |
    Executive Life | 2016 | The New Breed | 2 | groovy, mellow
    Go Away | 2020 | Suite for Max Brown | 4 | groovy, hypnotic
    Freakadelic | 2024 | The Way Out of Easy | 2 | hypnotic, mellow
- name: Nat Birchall
  country: GB
  voice: none
  fame: 1
  genres: [jazz, spiritual jazz, modal jazz]
  moods: [spiritual, meditative]
  instruments: [saxophone]
  sound: devotional tenor meditations from the north of England
  kin: [Matthew Halsall, John Coltrane, Pharoah Sanders, Chip Wickham, Billy Harper, Alice Coltrane, Maisha]
  tracks: |
    Akhenaten | 2009 | Akhenaten | 2 | spiritual, meditative
    Sacred Dimension | 2011 | Sacred Dimension | 2 | spiritual, hypnotic
- name: Chip Wickham
  country: GB
  voice: none
  fame: 1
  genres: [jazz, spiritual jazz, modal jazz]
  moods: [warm, groovy]
  instruments: [flute]
  sound: sun-baked flute over easy modal grooves
  kin: [Matthew Halsall, Nat Birchall, Yusef Lateef, Dorothy Ashby, Maisha, Lonnie Liston Smith, Mammal Hands]
  tracks: |
    Blue to Red | 2020 | Blue to Red | 2 | spiritual, dreamy
    La Sombra | 2017 | La Sombra | 2 | mellow, nocturnal
    Shamal Wind | 2018 | Shamal Wind | 2 | hypnotic, warm
- name: Maisha
  country: GB
  voice: none
  fame: 1
  genres: [jazz, spiritual jazz, afro-jazz, uk jazz]
  moods: [spiritual, lush]
  instruments: [saxophone, flute]
  sound: surging string-laced spiritual jazz with West African pulse
  kin: [Nubya Garcia, Kamasi Washington, Pharoah Sanders, Matthew Halsall, Ezra Collective, Alice Coltrane, Chip Wickham]
  tracks: |
    Osiris | 2018 | There Is a Place | 4 | spiritual, epic
    Azure | 2018 | There Is a Place | 2 | warm, lush
    Eaglehurst / The Palace | 2018 | There Is a Place | 4 | groovy, uplifting
- name: Svaneborg Kardyb
  country: DK
  voice: none
  fame: 1
  genres: [jazz, contemporary jazz, nu jazz]
  moods: [calm, warm]
  instruments: [drums]
  sound: homely Wurlitzer melodies and softly pattering drums
  kin: [Jan Johansson, Mammal Hands, Portico Quartet, Nils Frahm, Matthew Halsall, Tord Gustavsen, GoGo Penguin]
  tracks: |
    Orbit | 2022 | Over Tage | 2 | hypnotic, warm
    Over Tage | 2022 | Over Tage | 2 | calm, hopeful
- name: Sam Wilkes
  country: US
  voice: none
  fame: 1
  genres: [jazz, nu jazz, ambient]
  moods: [dreamy, warm]
  instruments: [bass, saxophone]
  sound: blurry bass chords and saxophone melting on tape
  kin: [Jeff Parker, Nala Sinephro, Makaya McCraven, Kiefer, Eberhard Weber, Mndsgn]
  beyond: [Sam Gendel]
  tracks: |
    Welcome | 2018 | Wilkes | 2 | spiritual, dreamy
    Today | 2018 | Wilkes | 2 | warm, groovy
    Tonight | 2018 | Wilkes | 2 | dreamy, nocturnal
- name: Bohren & der Club of Gore
  country: DE
  voice: none
  fame: 2
  genres: [jazz, dark jazz, dark ambient]
  moods: [dark, nocturnal, sparse]
  instruments: [saxophone, vibraphone]
  sound: funeral-paced lounge jazz for empty wet streets
  kin: [The Kilimanjaro Darkjazz Ensemble, Angelo Badalamenti, Tomasz Stańko, Akira Yamaoka, Bernard Herrmann, Miles Davis, Lustmord]
  tracks: |
    Prowler | 2000 | Sunset Mission | 1 | nocturnal, dark
    Midnight Walker | 2000 | Sunset Mission | 1 | nocturnal, lonely
    Constant Fear | 2002 | Black Earth | 1 | dark, eerie
- name: The Kilimanjaro Darkjazz Ensemble
  country: NL
  voice: none
  fame: 2
  genres: [jazz, dark jazz, downtempo]
  moods: [dark, cinematic, eerie]
  instruments: [brass, cello]
  sound: murky trombone and electronics for imaginary silent horror films
  kin: [Bohren & der Club of Gore, Hidden Orchestra, Angelo Badalamenti, Skalpel, The Cinematic Orchestra, Xploding Plastix, Akira Yamaoka]
  tracks: |
    The Nothing Changes | 2006 | The Kilimanjaro Darkjazz Ensemble | 1 | dark, nocturnal
    Lobby | 2006 | The Kilimanjaro Darkjazz Ensemble | 3 | tense, dark
    Pearls for Swine | 2006 | The Kilimanjaro Darkjazz Ensemble | 3 | eerie, cinematic
- name: Kokoroko
  country: GB
  voice: none
  fame: 2
  genres: [jazz, uk jazz, afrobeat, highlife, afro-jazz]
  moods: [warm, mellow]
  sound: soft-glowing horns over unhurried West African guitar
  kin: [Ezra Collective, Nubya Garcia, Ebo Taylor, Tony Allen, Maisha, Fela Kuti]
  tracks: |
    Abusey Junction | 2018 | KOKOROKO | 1 | calm,warm
    Carry Me Home | 2020 | | 4 | groovy,uplifting | | vocal
    Age of Ascent | 2022 | Could We Be More | 2 | spiritual,warm
- name: Anouar Brahem
  country: TN
  voice: none
  fame: 2
  genres: [jazz, ecm jazz, arabic classical, chamber jazz]
  moods: [meditative, nocturnal]
  sound: spacious oud meditations with piano and bass clarinet
  kin: [Jan Garbarek, Marcel Khalife, Hamza El Din, Tord Gustavsen, Tigran Hamasyan, Eleni Karaindrou]
  tracks: |
    The Astounding Eyes of Rita | 2009 | The Astounding Eyes of Rita | 2 | meditative,warm
    Le pas du chat noir | 2002 | Le pas du chat noir | 1 | nocturnal,melancholic
    Astrakan Café | 2000 | Astrakan Café | 2 | hypnotic,reflective
