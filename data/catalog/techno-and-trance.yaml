- name: Jeff Mills
  country: US
  voice: none
  fame: 3
  genres: [techno, detroit techno, minimal techno]
  moods: [hypnotic, energetic, tense]
  sound: relentless 909 loops aimed at outer space
  kin: [Robert Hood, Underground Resistance, Model 500, Plastikman, Carl Craig, Laurent Garnier, Blawan]
  tracks: |
    The Bells | 1996 | Kat Moda | 5 | hypnotic, energetic
    Changes of Life | 1992 | Waveform Transmission Vol. 1 | 5 | raw, euphoric
    Gamma Player | 1995 | | 3 | atmospheric, hypnotic
- name: Model 500
  aliases: [Juan Atkins]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [techno, detroit techno, electro]
  moods: [hypnotic, nocturnal, groovy]
  sound: the sci-fi machine funk that began Detroit techno
  kin: [Rhythim Is Rhythim, Drexciya, Kraftwerk, Underground Resistance, Carl Craig, Inner City, Jeff Mills]
  tracks: |
    No UFO's | 1985 | | 4 | groovy, dark | space
    Night Drive (Thru-Babylon) | 1985 | | 4 | nocturnal, hypnotic | road, night
    Starlight | 1995 | Deep Space | 3 | dreamy, hypnotic | | instrumental
- name: Rhythim Is Rhythim
  aliases: [Derrick May]
  country: US
  voice: none
  fame: 2
  genres: [techno, detroit techno, house]
  moods: [euphoric, hypnotic, energetic]
  sound: stabbing strings and restless drum machines full of yearning
  kin: [Model 500, Carl Craig, Inner City, Underground Resistance, 808 State, Jeff Mills, Mr. Fingers]
  tracks: |
    Strings of Life | 1987 | | 4 | euphoric, energetic
    Nude Photo | 1987 | | 4 | groovy, quirky
    Icon | 1993 | | 3 | dreamy, melancholic
- name: Carl Craig
  country: US
  voice: none
  fame: 2
  genres: [techno, detroit techno, electronic]
  moods: [hypnotic, atmospheric, lush]
  sound: elegant, slow-unfolding Detroit techno with a jazz mind
  kin: [Rhythim Is Rhythim, Model 500, Laurent Garnier, Moodymann, Underground Resistance, Basic Channel, Theo Parrish]
  tracks: |
    At Les | 1993 | More Songs About Food and Revolutionary Art | 3 | melancholic, lush
    Sandstorms | 2004 | | 4 | hypnotic, tense
    Science Fiction | 1995 | Landcruising | 4 | nocturnal, cinematic
- name: Underground Resistance
  country: US
  voice: none
  fame: 2
  genres: [techno, detroit techno, electro]
  moods: [rebellious, energetic, raw]
  sound: masked, militant Detroit techno with soaring hi-tech jazz
  kin: [Jeff Mills, Robert Hood, Drexciya, Model 500, Carl Craig, Rhythim Is Rhythim, Phuture]
  tracks: |
    Transition | 2002 | | 4 | uplifting, hypnotic | self-belief | vocal
    The Final Frontier | 1991 | | 4 | hypnotic, atmospheric
    Hi-Tech Jazz | 1993 | Galaxy 2 Galaxy | 4 | uplifting, groovy
- name: Robert Hood
  country: US
  voice: none
  fame: 2
  genres: [techno, minimal techno, detroit techno]
  moods: [hypnotic, sparse, energetic]
  sound: techno pared down to one perfect, funky loop
  kin: [Jeff Mills, Underground Resistance, Plastikman, Basic Channel, Carl Craig, Blawan, Model 500]
  tracks: |
    Minus | 1994 | Internal Empire | 4 | hypnotic, sparse
    Museum | 1994 | Minimal Nation | 4 | groovy, hypnotic
    Detroit: One Circle | 1996 | | 4 | atmospheric, hypnotic
- name: Plastikman
  aliases: [Richie Hawtin]
  country: CA
  voice: none
  fame: 2
  genres: [techno, minimal techno, acid techno]
  moods: [dark, hypnotic, sparse]
  sound: slow acid lines coiling through cavernous empty space
  kin: [Robert Hood, Basic Channel, Jeff Mills, Ricardo Villalobos, Phuture, Daniel Avery, Autechre]
  tracks: |
    Spastik | 1993 | | 5 | hypnotic, raw
    Plasticity | 1993 | Sheet One | 3 | hypnotic, psychedelic
    Consumed | 1998 | Consumed | 2 | dark, sparse
- name: Drexciya
  country: US
  voice: none
  fame: 2
  genres: [electro, detroit techno, techno]
  moods: [dark, groovy, hypnotic]
  sound: bubbling electro dispatches from a mythical Black Atlantis
  kin: [Model 500, Underground Resistance, Kraftwerk, Aphex Twin, Jeff Mills, Skee Mask]
  beyond: [Dopplereffekt]
  tracks: |
    Andreaen Sand Dunes | 1999 | Neptune's Lair | 3 | dreamy, groovy
    Black Sea | 1995 | | 4 | energetic, hypnotic
    Wavejumper | 1995 | Aquatic Invasion | 4 | dark, raw | | vocal
- name: Basic Channel
  country: DE
  voice: none
  fame: 2
  genres: [techno, dub techno, minimal techno, ambient dub]
  moods: [hypnotic, atmospheric, sparse]
  sound: one chord echoing forever through Berlin fog and hiss
  kin: [Plastikman, Robert Hood, Jan Jelinek, Carl Craig, The Field, Ricardo Villalobos, GAS]
  tracks: |
    Quadrant Dub I | 1994 | Quadrant Dub | 3 | hypnotic, warm
    Phylyps Trak | 1993 | | 4 | hypnotic, raw
    Radiance I | 1994 | Radiance | 1 | atmospheric, meditative
- name: Laurent Garnier
  country: FR
  voice: none
  fame: 3
  genres: [techno, house, acid techno]
  moods: [hypnotic, energetic, nocturnal]
  sound: long, dramatic French techno with jazz in its lungs
  kin: [Carl Craig, Jeff Mills, Vitalic, Underworld, Ellen Allien, Underground Resistance, Paul Kalkbrenner]
  tracks: |
    The Man with the Red Face | 2000 | Unreasonable Behaviour | 4 | passionate, hypnotic
    Crispy Bacon | 1997 | 30 | 5 | raw, energetic
    Acid Eiffel | 1993 | | 4 | hypnotic, atmospheric
- name: Charlotte de Witte
  country: BE
  voice: none
  fame: 3
  genres: [techno, acid techno, hard techno]
  moods: [dark, energetic, hypnotic]
  sound: stripped, pounding acid techno for enormous dark rooms
  kin: [Amelie Lens, Ellen Allien, Blawan, Jeff Mills, Gesaffelstein, Plastikman, Stephan Bodzin]
  tracks: |
    Selected | 2019 | Selected | 5 | dark, hypnotic | | vocal
    Doppler | 2021 | Formula | 5 | aggressive, energetic
    Sgadi Li Mi | 2020 | Return to Nowhere | 5 | dark, hypnotic
- name: Amelie Lens
  country: BE
  language: en
  voice: female
  fame: 3
  genres: [techno, acid techno, hard techno]
  moods: [dark, energetic, hypnotic]
  sound: fast Belgian warehouse kicks with whispered commands
  kin: [Charlotte de Witte, Ellen Allien, Blawan, Jeff Mills, Robert Hood, Daniel Avery]
  beyond: [Nina Kraviz]
  tracks: |
    Follow | 2017 | Stay with Me | 5 | dark, hypnotic
    Higher | 2020 | Higher | 5 | energetic, euphoric
    Feel It | 2023 | | 5 | energetic, hypnotic
- name: Paul Kalkbrenner
  country: DE
  voice: none
  fame: 3
  genres: [techno, minimal techno, tech house, melodic techno]
  moods: [warm, hypnotic, bittersweet]
  sound: unhurried, melodic Berlin techno for the morning after
  kin: [Moderat, Stephan Bodzin, Ben Böhmer, Ellen Allien, Pantha du Prince, Laurent Garnier]
  beyond: [Boris Brejcha]
  tracks: |
    Sky and Sand | 2008 | Berlin Calling | 3 | warm, hopeful | love | vocal; with Fritz Kalkbrenner; from Berlin Calling; voice male
    Aaron | 2008 | Berlin Calling | 3 | mellow, groovy
    No Goodbye | 2019 | | 4 | uplifting, danceable | | vocal
- name: Ricardo Villalobos
  country: CL
  voice: none
  fame: 2
  genres: [minimal techno, microhouse, techno, tech house]
  moods: [hypnotic, psychedelic, quirky]
  sound: endless, rubbery micro-grooves that bend the sense of time
  kin: [Plastikman, Nicolas Jaar, DJ Koze, Basic Channel, Jan Jelinek, Pantha du Prince, Robert Hood]
  tracks: |
    Dexter | 2003 | Alcachofa | 3 | melancholic, hypnotic
    Easy Lee | 2003 | Alcachofa | 3 | hypnotic, quirky | | vocal
    Fizheuer Zieheuer | 2006 | Fizheuer Zieheuer | 3 | hypnotic, playful
- name: The Field
  country: SE
  voice: none
  fame: 2
  genres: [minimal techno, ambient techno, electronic]
  moods: [hypnotic, euphoric, dreamy]
  sound: split-second pop samples looped into snow-blind bliss
  kin: [Pantha du Prince, GAS, Nathan Fake, James Holden, Jon Hopkins, Lindstrøm, Basic Channel]
  tracks: |
    Over the Ice | 2007 | From Here We Go Sublime | 4 | hypnotic, euphoric
    Everday | 2007 | From Here We Go Sublime | 4 | euphoric, dreamy
    Then It's White | 2011 | Looping State of Mind | 2 | melancholic, calm
- name: Pantha du Prince
  country: DE
  voice: none
  fame: 2
  genres: [minimal techno, microhouse, ambient techno]
  moods: [atmospheric, hypnotic, dreamy]
  sound: bells and chimes glinting over alpine techno
  kin: [The Field, Four Tet, Jon Hopkins, Moderat, Nicolas Jaar, Max Cooper, Nathan Fake]
  tracks: |
    Saturn Strobe | 2007 | This Bliss | 3 | lush, melancholic
    Bohemian Forest | 2010 | Black Noise | 3 | hypnotic, dreamy
    Stick to My Side | 2010 | Black Noise | 3 | dreamy, danceable | | vocal; with Panda Bear; voice male
- name: Ellen Allien
  country: DE
  language: en
  voice: female
  fame: 2
  genres: [techno, electro, idm]
  moods: [hypnotic, nocturnal, energetic]
  sound: glitchy, affectionate techno portraits of reunified Berlin
  kin: [Moderat, Paul Kalkbrenner, Amelie Lens, Laurent Garnier, Kelly Lee Owens, Vitalic, Charlotte de Witte]
  tracks: |
    Sehnsucht | 2003 | Berlinette | 3 | dreamy, bittersweet | longing | language de
    Way Out | 2006 | Orchestra of Bubbles | 3 | dreamy, hypnotic | | with Apparat
    Stadtkind | 2001 | Stadtkind | 4 | nocturnal, groovy | city | language de
- name: Daniel Avery
  country: GB
  voice: none
  fame: 2
  genres: [techno, ambient techno, acid techno]
  moods: [hypnotic, dark, dreamy]
  sound: acid throb wrapped in shoegaze fog
  kin: [Kelly Lee Owens, Bicep, James Holden, Jon Hopkins, Skee Mask, Nathan Fake, Underworld]
  tracks: |
    Drone Logic | 2013 | Drone Logic | 4 | hypnotic, dark
    Lone Swordsman | 2020 | | 3 | bittersweet, dreamy
    Naive Response | 2013 | Drone Logic | 4 | groovy, hypnotic
- name: Moderat
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [electronic, idm, techno]
  moods: [melancholic, atmospheric, epic]
  sound: fragile singing above huge Berlin bass architecture
  kin: [Jon Hopkins, Paul Kalkbrenner, Ellen Allien, Max Cooper, Burial, Bicep]
  beyond: [Apparat]
  tracks: |
    A New Error | 2009 | Moderat | 3 | hypnotic, epic | | instrumental
    Bad Kingdom | 2013 | II | 3 | melancholic, heavy
    Rusty Nails | 2009 | Moderat | 3 | melancholic, nocturnal
- name: Gesaffelstein
  country: FR
  voice: none
  fame: 3
  genres: [techno, electro, industrial techno]
  moods: [dark, aggressive, tense]
  sound: black-chrome techno with a cold, stalking swagger
  kin: [Justice, Vitalic, Perturbator, Carpenter Brut, Charlotte de Witte, Kavinsky, Blawan]
  tracks: |
    Pursuit | 2013 | Aleph | 5 | aggressive, dark
    Opr | 2011 | | 4 | dark, groovy
    Aleph | 2013 | Aleph | 2 | eerie, cinematic
- name: Vitalic
  country: FR
  voice: none
  fame: 2
  genres: [electro house, techno, electroclash, bloghouse]
  moods: [energetic, euphoric, noisy]
  sound: screaming synths that rev like punk-rock motorbikes
  kin: [Justice, Gesaffelstein, Laurent Garnier, Daft Punk, Kavinsky, Ellen Allien, The Chemical Brothers]
  tracks: |
    La Rock 01 | 2001 | OK Cowboy | 5 | aggressive, energetic
    Poney, Pt. 1 | 2001 | OK Cowboy | 4 | hypnotic, eerie
    Poison Lips | 2009 | Flashmob | 4 | danceable, dreamy | | vocal; voice female
- name: Blawan
  country: GB
  voice: none
  fame: 2
  genres: [techno, industrial techno, uk bass]
  moods: [dark, raw, heavy]
  sound: clanking, mud-caked modular techno with a sick grin
  kin: [Overmono, Joy Orbison, Jeff Mills, Skee Mask, Robert Hood, Daniel Avery, The Bug]
  tracks: |
    Why They Hide Their Bodies Under My Garage | 2012 | His He She & She | 5 | dark, eerie | | vocal
    Getting Me Down | 2011 | | 4 | groovy, raw | | vocal
    Under Belly | 2021 | Woke Up Right Handed | 4 | quirky, heavy
- name: Stephan Bodzin
  country: DE
  voice: none
  fame: 2
  genres: [techno, melodic techno, progressive house]
  moods: [hypnotic, epic, melancholic]
  sound: slowly swelling Moog melodies wrung out by hand
  kin: [Max Cooper, Paul Kalkbrenner, Ben Böhmer, James Holden, Jon Hopkins, Eric Prydz, Moderat]
  tracks: |
    Singularity | 2015 | Powers of Ten | 4 | hypnotic, epic
    Powers of Ten | 2015 | Powers of Ten | 3 | tense, epic
    Boavista | 2021 | Boavista | 4 | uplifting, hypnotic
- name: Underworld
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [electronic, techno, progressive house]
  moods: [hypnotic, euphoric, nocturnal]
  sound: stream-of-consciousness city poetry over surging techno
  kin: [Orbital, Leftfield, The Chemical Brothers, Faithless, The Future Sound of London, Sasha, 808 State]
  tracks: |
    Born Slippy .NUXX | 1996 | | 5 | euphoric, energetic | drinking, city | from Trainspotting
    Rez | 1993 | | 4 | euphoric, hypnotic | | instrumental
    Dark & Long | 1994 | Dubnobasswithmyheadman | 3 | nocturnal, hypnotic | night
    Two Months Off | 2002 | A Hundred Days Off | 4 | euphoric, sunny | love
    8 Ball | 2000 | | 3 | mellow, warm | | deep; from The Beach
- name: Orbital
  country: GB
  voice: none
  fame: 3
  genres: [electronic, techno, ambient techno]
  moods: [euphoric, hypnotic, epic]
  sound: interlocking rave melodies that unfold like symphonies
  kin: [Underworld, 808 State, Leftfield, The Future Sound of London, Bicep, Plaid, The Chemical Brothers]
  tracks: |
    Halcyon + On + On | 1993 | Orbital 2 | 3 | ethereal, euphoric | | from Hackers
    Chime | 1989 | | 4 | euphoric, hypnotic
    Belfast | 1991 | Orbital | 2 | bittersweet, dreamy
    The Box | 1996 | In Sides | 3 | eerie, cinematic
- name: 808 State
  country: GB
  voice: none
  fame: 2
  genres: [electronic, acid house, techno]
  moods: [euphoric, groovy, psychedelic]
  sound: Manchester acid house with loon calls and saxophone
  kin: [Orbital, The KLF, Phuture, Rhythim Is Rhythim, The Future Sound of London, Art of Noise, Aphex Twin]
  tracks: |
    Pacific State | 1989 | Quadrastate | 3 | dreamy, sunny
    Cübik | 1990 | ex:el | 4 | heavy, energetic
    In Yer Face | 1991 | ex:el | 5 | energetic, aggressive
- name: Leftfield
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, progressive house, dub]
  moods: [hypnotic, heavy, atmospheric]
  sound: plaster-cracking dub bass beneath tribal house
  kin: [Underworld, Orbital, The Chemical Brothers, Faithless, Massive Attack, The Prodigy, The Future Sound of London]
  tracks: |
    Phat Planet | 1999 | Rhythm and Stealth | 4 | heavy, dark | | instrumental
    Open Up | 1993 | Leftism | 5 | angry, energetic | | with John Lydon
    Release the Pressure | 1992 | Leftism | 3 | spiritual, hypnotic
    Melt | 1995 | Leftism | 1 | dreamy, calm | | instrumental
- name: The KLF
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, acid house, ambient house]
  moods: [anthemic, quirky, energetic]
  sound: stadium-house pranks with fake crowds and home-made mythology
  kin: [808 State, Orbital, SNAP!, Scooter, The Prodigy, Art of Noise, The Orb]
  tracks: |
    3 a.m. Eternal | 1991 | The White Room | 4 | anthemic, energetic
    What Time Is Love? | 1990 | The White Room | 5 | energetic, hypnotic
    Justified & Ancient | 1991 | | 4 | playful, happy | | with Tammy Wynette
- name: Tiësto
  country: NL
  language: en
  voice: mixed
  fame: 4
  genres: [trance, edm, progressive house, big room]
  moods: [euphoric, energetic, danceable]
  sound: arena trance epics and, later, sleek club-pop hooks
  kin: [Armin van Buuren, Ferry Corsten, Paul van Dyk, David Guetta, Martin Garrix, BT, ATB]
  tracks: |
    Adagio for Strings | 2004 | Just Be | 5 | epic, euphoric | | instrumental
    The Business | 2020 | Drive | 4 | dark, danceable
    Traffic | 2003 | Just Be | 5 | energetic, hypnotic | | instrumental
    Red Lights | 2013 | A Town Called Paradise | 4 | uplifting, happy | road, freedom
    Lethal Industry | 2001 | In My Memory | 5 | tense, energetic | | instrumental
- name: Armin van Buuren
  country: NL
  language: en
  voice: mixed
  fame: 4
  genres: [trance, uplifting trance, progressive trance, vocal trance]
  moods: [euphoric, uplifting, energetic]
  sound: sky-high breakdowns from trance's tireless radio evangelist
  kin: [Tiësto, Above & Beyond, Ferry Corsten, Paul van Dyk, ATB, Solarstone, BT]
  tracks: |
    This Is What It Feels Like | 2013 | Intense | 4 | bittersweet, anthemic | heartbreak | with Trevor Guthrie
    In and Out of Love | 2008 | Imagine | 4 | ethereal, euphoric | love | with Sharon den Adel
    Blah Blah Blah | 2018 | Balance | 5 | energetic, rebellious
    Communication | 1999 | | 5 | hypnotic, euphoric | | instrumental
    Shivers | 2005 | Shivers | 4 | euphoric, melancholic | heartbreak
- name: Above & Beyond
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [trance, progressive trance, progressive house, uplifting trance, vocal trance]
  moods: [euphoric, bittersweet, uplifting]
  sound: tearful vocal trance as group therapy
  kin: [Armin van Buuren, Ferry Corsten, Lane 8, Paul van Dyk, Solarstone, Chicane, Kaskade]
  tracks: |
    Sun & Moon | 2011 | Group Therapy | 4 | bittersweet, euphoric | heartbreak | with Richard Bedford
    Thing Called Love | 2011 | Group Therapy | 4 | euphoric, passionate | love | with Richard Bedford
    Good for Me | 2006 | Tri-State | 1 | tender, ethereal | love | with Zoë Johnston
- name: Paul van Dyk
  country: DE
  language: en
  voice: mixed
  fame: 3
  genres: [trance, progressive trance, uplifting trance]
  moods: [euphoric, uplifting, energetic]
  sound: driving, hopeful trance from newly reunited Berlin
  kin: [Ferry Corsten, ATB, Armin van Buuren, Tiësto, BT, Sasha, Solarstone]
  tracks: |
    For an Angel | 1994 | 45 RPM | 4 | euphoric, uplifting | | instrumental
    Nothing but You | 2003 | Reflections | 4 | ethereal, euphoric | love | with Hemstock & Jennings
    Time of Our Lives | 2003 | Reflections | 4 | hopeful, anthemic | | with Vega 4
- name: ATB
  country: DE
  language: en
  voice: mixed
  fame: 3
  genres: [trance, vocal trance, eurodance, dream trance]
  moods: [euphoric, dreamy, danceable]
  sound: pitch-bent guitar hooks and sunset vocal trance
  kin: [Chicane, Paul van Dyk, Robert Miles, Darude, Tiësto, Alice Deejay, Armin van Buuren]
  tracks: |
    9 PM (Till I Come) | 1998 | Movin' Melodies | 4 | sensual, danceable
    Ecstasy | 2004 | No Silence | 4 | euphoric, dreamy | love
    Don't Stop! | 1999 | Movin' Melodies | 4 | energetic, danceable
- name: Ferry Corsten
  country: NL
  voice: none
  fame: 3
  genres: [trance, uplifting trance, electro house]
  moods: [euphoric, energetic]
  sound: gleaming supersaw riffs that defined Dutch trance
  kin: [Tiësto, Armin van Buuren, Paul van Dyk, Above & Beyond, Solarstone, ATB, Darude]
  tracks: |
    Punk | 2002 | Right of Way | 5 | energetic, confident
    Beautiful | 2006 | L.E.F. | 4 | euphoric, dreamy | | vocal
    Rock Your Body Rock | 2003 | Right of Way | 5 | energetic, danceable | | vocal
- name: Chicane
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [trance, balearic, downtempo, vocal trance, dream trance]
  moods: [dreamy, euphoric, sunny]
  sound: sea-spray Balearic trance made for sunsets
  kin: [Solarstone, ATB, Robert Miles, Way Out West, BT, Above & Beyond, Sasha]
  tracks: |
    Saltwater | 1999 | Behind the Sun | 4 | ethereal, euphoric | sea | with Máire Brennan
    Offshore | 1996 | Far from the Maddening Crowds | 3 | dreamy, sunny | | instrumental
    Don't Give Up | 2000 | Behind the Sun | 4 | uplifting, danceable | perseverance | with Bryan Adams
- name: Robert Miles
  country: IT
  voice: none
  fame: 3
  genres: [trance, progressive trance, electronic, dream trance]
  moods: [dreamy, melancholic, danceable]
  sound: lullaby piano over a soft trance pulse
  kin: [Chicane, ATB, Gigi D'Agostino, Faithless, Jean-Michel Jarre, BT, Solarstone]
  tracks: |
    Children | 1995 | Dreamland | 4 | dreamy, nostalgic
    Fable | 1996 | Dreamland | 4 | ethereal, uplifting
    One and One | 1996 | Dreamland | 3 | hopeful, dreamy | love | vocal; with Maria Nayler; voice female
- name: Faithless
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, trance, trip hop, progressive house]
  moods: [nocturnal, euphoric, spiritual]
  sound: calm, wise spoken verses before colossal pizzicato riffs
  kin: [Underworld, Leftfield, Dido, Moby, Sasha, Groove Armada, Chicane]
  tracks: |
    Insomnia | 1995 | Reverence | 4 | nocturnal, tense, euphoric | night
    God Is a DJ | 1998 | Sunday 8PM | 4 | spiritual, euphoric | music, faith
    We Come 1 | 2001 | Outrospective | 5 | anthemic, energetic | love
    Drifting Away | 1996 | Reverence | 2 | dreamy, ethereal
- name: Sasha
  country: GB
  voice: none
  fame: 3
  genres: [progressive house, progressive trance, electronic]
  moods: [hypnotic, atmospheric, euphoric]
  sound: patient, crystalline progressive builds
  kin: [Way Out West, BT, Underworld, James Holden, Eric Prydz, Paul van Dyk, Orbital]
  tracks: |
    Xpander | 1999 | Xpander | 4 | euphoric, hypnotic
    Wavy Gravy | 2002 | Airdrawndagger | 3 | dreamy, uplifting
    Belfunk | 1999 | Xpander | 4 | hypnotic, groovy
- name: BT
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [trance, progressive trance, idm]
  moods: [euphoric, complex, lush]
  sound: stutter-edited trance with a film composer's sweep
  kin: [Sasha, Paul van Dyk, Way Out West, Tiësto, Chicane, The Crystal Method, Above & Beyond]
  tracks: |
    Flaming June | 1997 | ESCM | 4 | euphoric, lush | | instrumental
    Dreaming | 1999 | Movement in Still Life | 4 | dreamy, euphoric | | with Kirsty Hawkshaw
    Good Morning Kaia | 2006 | This Binary Universe | 2 | tender, hopeful | | instrumental
- name: Darude
  country: FI
  voice: none
  fame: 3
  genres: [trance, eurodance, electronic]
  moods: [energetic, euphoric]
  sound: buzzing Finnish trance riffs at a dead sprint
  kin: [ATB, Alice Deejay, Scooter, Ferry Corsten, Tiësto, Gigi D'Agostino, Paul van Dyk]
  tracks: |
    Sandstorm | 1999 | Before the Storm | 5 | energetic, euphoric
    Feel the Beat | 2000 | Before the Storm | 5 | energetic, danceable | | vocal
    Out of Control | 2000 | Before the Storm | 5 | energetic, hypnotic
- name: Infected Mushroom
  country: IL
  voice: none
  fame: 3
  genres: [psytrance, trance, electronic, goa trance]
  moods: [psychedelic, energetic, complex]
  sound: mutating psytrance with metal guitars and classical flourishes
  kin: [Hallucinogen, Pendulum, The Prodigy, Knife Party, BT, Shpongle]
  beyond: [Astrix]
  tracks: |
    Becoming Insane | 2007 | Vicious Delicious | 5 | psychedelic, aggressive | mental health | vocal; voice male
    Heavyweight | 2007 | Vicious Delicious | 4 | epic, complex
    Bust a Move | 2000 | Classical Mushroom | 5 | psychedelic, dark
- name: Hallucinogen
  country: GB
  voice: none
  fame: 2
  genres: [psytrance, goa trance, trance]
  moods: [psychedelic, hypnotic, energetic]
  sound: spiralling, many-layered Goa trance with a cackle
  kin: [Infected Mushroom, Orbital, The Future Sound of London, Sasha, Leftfield, Shpongle]
  beyond: [Astral Projection]
  tracks: |
    LSD | 1995 | Twisted | 4 | psychedelic, hypnotic
    Gamma Goblins Part 2 | 1997 | The Lone Deranger | 5 | psychedelic, playful
    Shamanix | 1995 | Twisted | 5 | psychedelic, dark
- name: Solarstone
  country: GB
  voice: none
  fame: 2
  genres: [trance, balearic, progressive trance, uplifting trance]
  moods: [dreamy, euphoric, warm]
  sound: pure, sun-warmed trance with rippling guitar
  kin: [Chicane, Above & Beyond, Ferry Corsten, Paul van Dyk, Way Out West, Armin van Buuren, ATB]
  tracks: |
    Seven Cities | 1999 | | 4 | euphoric, sunny
    Solarcoaster | 2002 | | 4 | euphoric, uplifting
    Speak in Sympathy | 2001 | | 4 | dreamy, bittersweet | | vocal; voice female
- name: Way Out West
  country: GB
  language: en
  voice: mixed
  fame: 2
  genres: [progressive house, breakbeat, trance]
  moods: [dreamy, euphoric, lush]
  sound: Bristol breakbeats under wide, misty melodies
  kin: [Sasha, BT, Chicane, Lane 8, Orbital, Solarstone, Bicep]
  tracks: |
    The Gift | 1996 | Way Out West | 3 | dreamy, euphoric
    Mindcircus | 2001 | Intensify | 3 | dreamy, bittersweet | | with Tricia Lee Kelshall
    Tuesday Maybe | 2017 | Tuesday Maybe | 4 | uplifting, lush | | instrumental
