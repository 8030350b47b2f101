- name: Black Flag
  country: US
  language: en
  voice: male
  fame: 4
  genres: [punk, hardcore punk, punk rock]
  moods: [angry, raw, aggressive]
  sound: Greg Ginn's mangled guitar and pure cornered-animal frustration
  kin: [Circle Jerks, Minor Threat, Dead Kennedys, Bad Brains, Germs, Descendents, Adolescents]
  tracks: |
    Rise Above | 1981 | Damaged | 5 | rebellious, angry | perseverance
    Nervous Breakdown | 1979 | Nervous Breakdown | 5 | raw, angry | mental health
    My War | 1984 | My War | 5 | angry, tense | mental health
    TV Party | 1981 | Damaged | 4 | funny, raw | party
    Six Pack | 1981 | Damaged | 5 | raw, funny | drinking | explicit
- name: Minor Threat
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, hardcore punk, punk rock]
  moods: [angry, energetic]
  sound: minute-long bursts of sober, righteous teenage fury
  kin: [Bad Brains, Black Flag, Fugazi, Gorilla Biscuits, Circle Jerks, Rites of Spring]
  tracks: |
    Straight Edge | 1981 | Minor Threat | 5 | angry, raw | identity | explicit
    Minor Threat | 1981 | Minor Threat | 5 | energetic, rebellious | growing up | explicit
    Salad Days | 1985 | Salad Days | 5 | energetic, reflective | growing up
- name: Bad Brains
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, hardcore punk, reggae]
  moods: [energetic, aggressive]
  sound: Rastafarian virtuosos switching between lightning hardcore and dub
  kin: [Minor Threat, Black Flag, Cro-Mags, Dead Kennedys, Soul Glo, Turnstile]
  tracks: |
    Banned in D.C. | 1982 | Bad Brains | 5 | energetic, rebellious
    Sailin' On | 1982 | Bad Brains | 5 | energetic, raw | heartbreak
    I Against I | 1986 | I Against I | 5 | aggressive, groovy | protest
    I Luv I Jah | 1982 | Bad Brains | 2 | mellow, spiritual | faith | deep; genre reggae
- name: Circle Jerks
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, punk rock]
  moods: [raw, energetic]
  sound: Keith Morris's snotty rants, over before you sit down
  kin: [Black Flag, Adolescents, Germs, Dead Kennedys, Descendents, Minor Threat]
  tracks: |
    Wild in the Streets | 1982 | Wild in the Streets | 5 | rebellious, raw | city
    Live Fast Die Young | 1980 | Group Sex | 5 | raw, rebellious | death
    Deny Everything | 1980 | Group Sex | 5 | angry, raw
- name: Germs
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, punk rock]
  moods: [raw, noisy]
  sound: Darby Crash slurring dense poetry through glorious disorder
  kin: [Black Flag, X, Circle Jerks, Adolescents, Dead Kennedys, Avengers]
  tracks: |
    Lexicon Devil | 1978 | | 5 | raw, rebellious
    Richie Dagger's Crime | 1979 | (GI) | 4 | raw, energetic | identity
    Forming | 1977 | | 3 | raw, noisy
- name: Adolescents
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, skate punk]
  moods: [energetic, rebellious]
  sound: suburban teenage alienation with surfy octave guitars
  kin: [Circle Jerks, Descendents, Social Distortion, Bad Religion, Germs, The Offspring]
  tracks: |
    Amoeba | 1981 | Adolescents | 5 | anthemic, energetic
    Kids of the Black Hole | 1981 | Adolescents | 4 | dark, anthemic | growing up
    No Way | 1981 | Adolescents | 5 | angry, raw | | explicit
- name: Discharge
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, d-beat, crust punk]
  moods: [aggressive, noisy]
  sound: nuclear-war haiku over the drumbeat named after them
  kin: [The Exploited, Crass, Napalm Death, Motörhead, Black Flag, Wormrot]
  tracks: |
    Protest and Survive | 1982 | Hear Nothing See Nothing Say Nothing | 5 | heavy, angry | war, protest
    Hear Nothing See Nothing Say Nothing | 1982 | Hear Nothing See Nothing Say Nothing | 5 | aggressive, noisy | protest
    State Violence State Control | 1982 | | 5 | aggressive, raw | protest
- name: Gorilla Biscuits
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, melodic hardcore, new york hardcore]
  moods: [energetic, uplifting]
  sound: trumpet fanfares and friendly New York youth-crew advice
  kin: [Minor Threat, Sick Of It All, Have Heart, Kid Dynamite, Quicksand, Comeback Kid]
  tracks: |
    Start Today | 1989 | Start Today | 5 | uplifting, energetic | self-belief
    New Direction | 1989 | Start Today | 5 | energetic, triumphant | music
    Degradation | 1989 | Start Today | 5 | angry, energetic | protest
- name: Cro-Mags
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, crossover thrash, new york hardcore]
  moods: [aggressive, raw]
  sound: Lower East Side survival stories with metal's weight
  kin: [Sick Of It All, Bad Brains, Power Trip, Hatebreed, Suicidal Tendencies, Gorilla Biscuits]
  tracks: |
    We Gotta Know | 1986 | The Age of Quarrel | 5 | aggressive, groovy | faith
    Hard Times | 1986 | The Age of Quarrel | 5 | aggressive, raw | perseverance
    World Peace | 1986 | The Age of Quarrel | 5 | angry, raw | war | explicit
- name: Sick Of It All
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, new york hardcore]
  moods: [aggressive, anthemic]
  sound: bouncing Queens hardcore with shout-back choruses
  kin: [Cro-Mags, Gorilla Biscuits, Hatebreed, Comeback Kid, Minor Threat, Have Heart]
  tracks: |
    Step Down | 1994 | Scratch the Surface | 4 | anthemic, energetic | music
    Scratch the Surface | 1994 | Scratch the Surface | 5 | aggressive, heavy
    Us vs. Them | 1997 | Built to Last | 5 | anthemic, aggressive | friendship
- name: Hatebreed
  country: US
  language: en
  voice: male
  fame: 3
  genres: [hardcore punk, metalcore, metal, beatdown hardcore]
  moods: [aggressive, confident]
  sound: drill-sergeant self-help barked over blunt breakdowns
  kin: [Sick Of It All, Knocked Loose, Cro-Mags, Lamb of God, Sepultura, Comeback Kid]
  tracks: |
    Destroy Everything | 2006 | Supremacy | 5 | aggressive, heavy | self-belief
    I Will Be Heard | 2002 | Perseverance | 5 | aggressive, triumphant | perseverance
    Looking Down the Barrel of Today | 2016 | The Concrete Confessional | 5 | aggressive, confident | perseverance | explicit
- name: Turnstile
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, hardcore punk, alternative rock]
  moods: [energetic, groovy, euphoric]
  sound: Baltimore hardcore with pastel synths and go-go bounce
  kin: [Militarie Gun, High Vis, Drug Church, Scowl, Bad Brains, Title Fight]
  tracks: |
    BLACKOUT | 2021 | GLOW ON | 5 | energetic, groovy
    MYSTERY | 2021 | GLOW ON | 4 | anthemic, energetic
    HOLIDAY | 2021 | GLOW ON | 5 | euphoric, groovy | freedom
    ALIEN LOVE CALL | 2021 | GLOW ON | 2 | dreamy, mellow | loneliness | with Blood Orange
- name: Have Heart
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, melodic hardcore]
  moods: [passionate, aggressive]
  sound: earnest, literary straight-edge catharsis from Massachusetts
  kin: [Gorilla Biscuits, Comeback Kid, Touché Amoré, Counterparts, Minor Threat, Title Fight]
  tracks: |
    Bostons | 2008 | Songs to Scream at the Sun | 5 | passionate, raw | family
    Armed with a Mind | 2006 | The Things We Carry | 5 | aggressive, confident | self-belief
    Watch Me Rise | 2006 | The Things We Carry | 5 | triumphant, passionate | perseverance
- name: Fucked Up
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, art punk]
  moods: [epic, passionate]
  sound: a bear-like bellow inside shimmering, many-guitared rock operas
  kin: [Drug Church, High Vis, Soul Glo, Black Flag, Refused, PUP]
  beyond: [Titus Andronicus]
  tracks: |
    Queen of Hearts | 2011 | David Comes to Life | 5 | euphoric, passionate | love, storytelling
    Son the Father | 2008 | The Chemistry of Common Life | 5 | epic, aggressive | faith
    The Other Shoe | 2011 | David Comes to Life | 4 | anthemic, bittersweet | storytelling
- name: Soul Glo
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, screamo]
  moods: [aggressive, noisy]
  sound: breathless Philadelphia tirades veering into rap and noise
  kin: [Bad Brains, Turnstile, Scowl, Fucked Up, Orchid, Mannequin Pussy]
  tracks: |
    Gold Chain Punk (whogonbeatmyass?) | 2022 | Diaspora Problems | 5 | passionate, aggressive | identity | explicit
    Jump!! (Or Get Jumped!!!)((by the future)) | 2022 | Diaspora Problems | 5 | aggressive, noisy | protest | explicit
    Driponomics | 2022 | Diaspora Problems | 4 | noisy, confident | money | explicit; with Mother Maryrose
- name: Drug Church
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, hardcore punk]
  moods: [energetic, raw]
  sound: sardonic tales of small failures over fat nineties guitars
  kin: [Militarie Gun, Turnstile, High Vis, Title Fight, Quicksand, Fucked Up]
  tracks: |
    Weed Pin | 2018 | Cheer | 4 | groovy, raw | work | explicit
    Million Miles of Fun | 2022 | Hygiene | 4 | noisy, anthemic
    Unlicensed Guidance Counselor | 2018 | Cheer | 4 | energetic, raw | crime | explicit
- name: Militarie Gun
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, alternative rock]
  moods: [energetic, anthemic]
  sound: hardcore barks fitted to short, sunny alt-rock hooks
  kin: [Drug Church, Turnstile, High Vis, Scowl, Joyce Manor, Title Fight]
  tracks: |
    Do It Faster | 2023 | Life Under the Gun | 4 | energetic, anthemic
    Very High | 2023 | Life Under the Gun | 4 | anthemic, bittersweet | addiction
    Ain't No Flowers | 2021 | All Roads Lead to the Gun | 4 | raw, groovy
- name: High Vis
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [punk, post-punk, post-hardcore]
  moods: [passionate, anthemic]
  sound: working-class hardcore hearts under baggy, chiming guitars
  kin: [Militarie Gun, Turnstile, Drug Church, Title Fight, Fucked Up, The Stone Roses]
  tracks: |
    Trauma Bonds | 2022 | Blending | 4 | passionate, bittersweet | grief, friendship
    Talk for Hours | 2022 | Blending | 4 | anthemic, passionate
    Mind's a Lie | 2024 | Guided Tour | 3 | hypnotic, danceable | mental health
- name: Scowl
  country: US
  language: en
  voice: female
  fame: 2
  genres: [punk, hardcore punk, alternative rock]
  moods: [aggressive, energetic]
  sound: Kat Moss alternating a feral bark with sugary hooks
  kin: [Turnstile, Militarie Gun, Mannequin Pussy, Soul Glo, Drug Church, The Distillers]
  tracks: |
    Opening Night | 2023 | Psychic Dance Routine | 4 | energetic, confident
    Shot Down | 2023 | Psychic Dance Routine | 5 | aggressive, energetic
    Bloodhound | 2021 | How Flowers Grow | 5 | aggressive, raw | | explicit
- name: Comeback Kid
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [punk, hardcore punk, melodic hardcore]
  moods: [aggressive, anthemic]
  sound: sprinting Winnipeg hardcore built around pile-on gang vocals
  kin: [Have Heart, Sick Of It All, Counterparts, Kid Dynamite, Propagandhi, Rise Against]
  tracks: |
    Wake the Dead | 2005 | Wake the Dead | 5 | anthemic, aggressive | perseverance
    G.M. Vincent & I | 2010 | Symptoms + Cures | 5 | anthemic, energetic
    False Idols Fall | 2005 | Wake the Dead | 5 | aggressive, energetic
- name: Kid Dynamite
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, melodic hardcore, hardcore punk]
  moods: [energetic, raw]
  sound: raspy ninety-second Philadelphia sprints stuffed with hooks
  kin: [Gorilla Biscuits, The Bouncing Souls, Comeback Kid, Dillinger Four, Minor Threat]
  beyond: [Lifetime]
  tracks: |
    Bookworm | 1998 | Kid Dynamite | 5 | energetic, anthemic
    Heart a Tact | 2000 | Shorter, Faster, Louder | 5 | energetic, raw
    Cheap Shot Youth Anthem | 2000 | Shorter, Faster, Louder | 5 | energetic, rebellious | music
- name: Fugazi
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, post-hardcore, art punk]
  moods: [tense, groovy, rebellious]
  sound: dub-wise rhythm, slashing guitars and unbending principle
  kin: [Minor Threat, Rites of Spring, Jawbox, Drive Like Jehu, Unwound, At the Drive-In, Nomeansno]
  tracks: |
    Waiting Room | 1988 | 13 Songs | 4 | groovy, rebellious | perseverance
    I'm So Tired | 1999 | Instrument Soundtrack | 1 | sad, sparse | mental health
    Repeater | 1990 | Repeater | 5 | noisy, angry | crime
    Merchandise | 1990 | Repeater | 4 | rebellious, anthemic | protest, money
- name: At the Drive-In
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, post-hardcore, art punk]
  moods: [energetic, passionate, tense]
  sound: cryptic El Paso word salad flung over convulsing guitars
  kin: [Drive Like Jehu, Fugazi, Refused, Glassjaw, Bear vs. Shark, The Fall of Troy, The Mars Volta]
  tracks: |
    One Armed Scissor | 2000 | Relationship of Command | 5 | energetic, tense
    Pattern Against User | 2000 | Relationship of Command | 5 | energetic, passionate
    Invalid Litter Dept. | 2000 | Relationship of Command | 3 | tense, passionate | protest, crime
- name: Refused
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [punk, post-hardcore, hardcore punk]
  moods: [aggressive, rebellious]
  sound: sharp-suited manifestos cut up with jazz and techno
  kin: [At the Drive-In, Fugazi, Glassjaw, Drive Like Jehu, Rage Against The Machine, Botch]
  tracks: |
    New Noise | 1998 | The Shape of Punk to Come | 5 | aggressive, tense | music, protest
    Rather Be Dead | 1996 | Songs to Fan the Flames of Discontent | 5 | angry, heavy | protest
    Liberation Frequency | 1998 | The Shape of Punk to Come | 4 | tense, rebellious | protest
- name: Glassjaw
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, alternative metal]
  moods: [passionate, aggressive]
  sound: Daryl Palumbo's unhinged croon over churning Long Island grooves
  kin: [Deftones, At the Drive-In, Thursday, Quicksand, Poison The Well, Refused]
  tracks: |
    Ape Dos Mil | 2002 | Worship and Tribute | 3 | passionate, melancholic | heartbreak
    Cosmopolitan Bloodloss | 2002 | Worship and Tribute | 5 | energetic, passionate
    Tip Your Bartender | 2002 | Worship and Tribute | 5 | aggressive, noisy | | explicit
- name: Thrice
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, alternative rock]
  moods: [passionate, heavy]
  sound: metallic punk that matured into weathered, searching rock
  kin: [Thursday, Alexisonfire, Brand New, Circa Survive, Rise Against, mewithoutYou]
  tracks: |
    The Artist in the Ambulance | 2003 | The Artist in the Ambulance | 5 | passionate, anthemic | storytelling
    Black Honey | 2016 | To Be Everywhere Is to Be Nowhere | 3 | dark, heavy | war, protest
    Deadbolt | 2002 | The Illusion of Safety | 5 | energetic, aggressive | desire
- name: Thursday
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, emo]
  moods: [passionate, tense]
  sound: Geoff Rickly's cracked, urgent poetry of New Jersey wreckage
  kin: [Thrice, Glassjaw, Taking Back Sunday, Touché Amoré, Saosin, At the Drive-In]
  tracks: |
    Understanding in a Car Crash | 2001 | Full Collapse | 4 | passionate, tense | death
    Signals Over the Air | 2003 | War All the Time | 4 | tense, anthemic | identity
    War All the Time | 2003 | War All the Time | 3 | melancholic, passionate | war, growing up
- name: Quicksand
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, alternative metal]
  moods: [groovy, heavy]
  sound: New York hardcore slowed into taut, bass-led grooves
  kin: [Helmet, Fugazi, Jawbox, Far, Deftones, Glassjaw]
  tracks: |
    Fazer | 1993 | Slip | 4 | groovy, heavy
    Dine Alone | 1993 | Slip | 4 | tense, groovy | loneliness
    Thorn in My Side | 1995 | Manic Compression | 4 | energetic, tense
- name: Drive Like Jehu
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, math rock, noise rock]
  moods: [tense, noisy]
  sound: two San Diego guitars screeching through long, locked-in pile-ups
  kin: [Fugazi, At the Drive-In, Unwound, Jawbox, Nomeansno, Botch]
  tracks: |
    Here Come the Rome Plows | 1994 | Yank Crime | 5 | aggressive, noisy
    Luau | 1994 | Yank Crime | 4 | tense, hypnotic
    Caress | 1991 | Drive Like Jehu | 5 | noisy, energetic
- name: Jawbox
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, alternative rock]
  moods: [tense, complex]
  sound: clanging, architectural D.C. guitars with cool melodies
  kin: [Fugazi, Quicksand, Drive Like Jehu, Braid, Helmet, Unwound]
  tracks: |
    Savory | 1994 | For Your Own Special Sweetheart | 3 | tense, hypnotic
    FF=66 | 1994 | For Your Own Special Sweetheart | 5 | aggressive, noisy
    Mirrorful | 1996 | Jawbox | 4 | energetic, tense | history
- name: Nomeansno
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, art punk]
  moods: [complex, quirky]
  sound: two brothers' jazz-tight bass and drums with pitch-black wit
  kin: [Fugazi, Dead Kennedys, Drive Like Jehu, Voivod, Black Flag, Minutemen]
  tracks: |
    It's Catching Up | 1989 | Wrong | 5 | aggressive, complex
    The River | 1993 | Why Do They Call Me Mr. Happy? | 4 | dark, hypnotic
    Rags and Bones | 1989 | Wrong | 4 | groovy, quirky
- name: Alexisonfire
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, melodic hardcore]
  moods: [passionate, aggressive]
  sound: a scream, a rasp and Dallas Green's honeyed tenor
  kin: [Thrice, Silverstein, Underoath, Thursday, Billy Talent, Saosin]
  tracks: |
    This Could Be Anywhere in the World | 2006 | Crisis | 5 | passionate, anthemic | city
    Boiled Frogs | 2006 | Crisis | 5 | energetic, anthemic | work
    Young Cardinals | 2009 | Old Crows / Young Cardinals | 5 | anthemic, aggressive
- name: Underoath
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, metalcore]
  moods: [passionate, aggressive]
  sound: crises of faith traded between screamer and singing drummer
  kin: [Alexisonfire, Saosin, Silverstein, The Used, Poison The Well, Thrice]
  tracks: |
    Writing on the Walls | 2006 | Define the Great Line | 5 | passionate, heavy
    A Boy Brushed Red Living in Black and White | 2004 | They're Only Chasing Safety | 5 | passionate, energetic | desire
    Reinventing Your Exit | 2004 | They're Only Chasing Safety | 4 | anthemic, passionate
- name: Pierce The Veil
  aliases: [PTV]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, post-hardcore, emo, pop punk]
  moods: [passionate, energetic]
  sound: sky-high vocals and Latin-tinged riffs in breathless melodramas
  kin: [Sleeping With Sirens, My Chemical Romance, Dance Gavin Dance, Saosin, The Used, A Day To Remember, Circa Survive, The Fall of Troy]
  tracks: |
    King for a Day | 2012 | Collide with the Sky | 5 | aggressive, passionate | | explicit; with Kellin Quinn
    Bulls in the Bronx | 2012 | Collide with the Sky | 5 | passionate, complex | grief
    Caraphernelia | 2010 | Selfish Machines | 5 | passionate, heavy | heartbreak | with Jeremy McKinnon
    Hold On Till May | 2012 | Collide with the Sky | 3 | bittersweet, hopeful | mental health
    Emergency Contact | 2022 | The Jaws of Life | 3 | romantic, bittersweet | love
- name: Sleeping With Sirens
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, pop punk, emo]
  moods: [passionate, anthemic]
  sound: Kellin Quinn's piercing tenor over glossy breakdowns
  kin: [Pierce The Veil, Saosin, Mayday Parade, Dance Gavin Dance, A Day To Remember, Silverstein]
  tracks: |
    If You Can't Hang | 2011 | Let's Cheers to This | 4 | energetic, angry | heartbreak
    If I'm James Dean, You're Audrey Hepburn | 2010 | With Ears to See and Eyes to Hear | 4 | romantic, passionate | love
    Kick Me | 2014 | Madness | 5 | rebellious, angry | | explicit
- name: Dance Gavin Dance
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, math rock, swancore]
  moods: [complex, playful, groovy]
  sound: R&B crooning, nonsense screams and funky, noodling guitar
  kin: [The Fall of Troy, Circa Survive, Pierce The Veil, Saosin, Coheed and Cambria, Sleeping With Sirens]
  tracks: |
    We Own the Night | 2015 | Instant Gratification | 4 | euphoric, groovy | night | explicit
    Uneasy Hearts Weigh the Most | 2008 | Dance Gavin Dance | 4 | passionate, energetic | | explicit
    Inspire the Liars | 2016 | Mothership | 4 | groovy, complex | | explicit
- name: Circa Survive
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, progressive rock, emo]
  moods: [atmospheric, passionate]
  sound: Anthony Green's keening voice amid swirling delay guitars
  kin: [Saosin, Coheed and Cambria, Thrice, Dance Gavin Dance, mewithoutYou, The Fall of Troy]
  tracks: |
    Act Appalled | 2005 | Juturna | 4 | passionate, atmospheric
    Get Out | 2010 | Blue Sky Noise | 5 | energetic, passionate
    The Difference Between Medicine and Poison Is in the Dose | 2007 | On Letting Go | 4 | passionate, melancholic
- name: Saosin
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, emo]
  moods: [passionate, energetic]
  sound: stratospheric vocals over darting guitars and showpiece drum fills
  kin: [Circa Survive, Underoath, Thursday, Silverstein, The Used, Anberlin]
  tracks: |
    Seven Years | 2003 | Translating the Name | 5 | passionate, energetic | heartbreak
    You're Not Alone | 2006 | Saosin | 3 | hopeful, anthemic | perseverance
    Voices | 2006 | Saosin | 4 | anthemic, passionate
- name: La Dispute
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, spoken word, emo]
  moods: [passionate, sad, tense]
  sound: trembling spoken short stories that crest into screams
  kin: [Touché Amoré, mewithoutYou, Birds in Row, Thursday, The Hotelier, envy]
  tracks: |
    Such Small Hands | 2008 | Somewhere at the Bottom of the River Between Vega and Altair | 3 | tense, sad | heartbreak
    King Park | 2011 | Wildlife | 4 | tense, passionate | crime, storytelling
    Woman (In Mirror) | 2014 | Rooms of the House | 2 | tender, reflective | love, home
- name: Touché Amoré
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, screamo, melodic hardcore]
  moods: [passionate, sad]
  sound: hoarse, plain-spoken grief over bright, racing guitars
  kin: [La Dispute, Title Fight, Birds in Row, Thursday, Have Heart, envy]
  tracks: |
    Flowers and You | 2016 | Stage Four | 4 | passionate, sad | grief, family
    Limelight | 2020 | Lament | 3 | passionate, reflective | love | with Manchester Orchestra
    Skyscraper | 2016 | Stage Four | 2 | sad, atmospheric | grief, city | with Julien Baker
- name: Title Fight
  country: US
  language: en
  voice: male
  fame: 3
  genres: [punk, post-hardcore, emo, shoegaze]
  moods: [melancholic, raw]
  sound: small-town Pennsylvania hardcore that blurred into shoegaze
  kin: [Touché Amoré, Tigers Jaw, Joyce Manor, Drug Church, Fleshwater, Jawbreaker]
  beyond: [Basement]
  tracks: |
    Head in the Ceiling Fan | 2012 | Floral Green | 2 | dreamy, melancholic
    Safe in Your Skin | 2011 | Shed | 2 | melancholic, atmospheric
    27 | 2011 | Shed | 5 | raw, passionate | grief
- name: mewithoutYou
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, art rock, indie rock]
  moods: [spiritual, passionate]
  sound: half-shouted Sufi and biblical parables over wiry guitars
  kin: [La Dispute, Thrice, Cursive, Brand New, Foxing, Fugazi]
  tracks: |
    January 1979 | 2004 | Catch for Us the Foxes | 4 | passionate, tense | faith
    Messes of Men | 2006 | Brother, Sister | 3 | reflective, spiritual | faith, sea
    In a Sweater Poorly Knit | 2006 | Brother, Sister | 3 | spiritual, hypnotic | faith
- name: The Fall of Troy
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, post-hardcore, math rock, mathcore, swancore]
  moods: [complex, energetic]
  sound: a shrieking trio with guitar lines like spilled marbles
  kin: [Dance Gavin Dance, At the Drive-In, Protest The Hero, Circa Survive, Bear vs. Shark, Coheed and Cambria]
  tracks: |
    F.C.P.R.E.M.I.X. | 2005 | Doppelgänger | 5 | complex, energetic | | from Guitar Hero III
    Mouths Like Sidewinder Missiles | 2005 | Doppelgänger | 5 | aggressive, complex
    Cut Down All the Trees and Name the Streets After Them | 2007 | Manipulator | 5 | energetic, complex
- name: Coheed and Cambria
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, post-hardcore, emo]
  moods: [epic, anthemic]
  sound: a comic-book space saga told in helium-voiced prog-pop
  kin: [Circa Survive, Thrice, The Fall of Troy, Protest The Hero, My Chemical Romance, Rush]
  tracks: |
    Welcome Home | 2005 | Good Apollo, I'm Burning Star IV, Volume One | 4 | epic, heavy | revenge | explicit
    A Favor House Atlantic | 2003 | In Keeping Secrets of Silent Earth: 3 | 4 | energetic, anthemic | storytelling
    Wake Up | 2005 | Good Apollo, I'm Burning Star IV, Volume One | 1 | tender, sad | love
- name: Silverstein
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, emo]
  moods: [passionate, anthemic]
  sound: sweetly sung heartbreak answered by throat-tearing screams
  kin: [Alexisonfire, Underoath, The Used, Saosin, Taking Back Sunday, Thursday]
  tracks: |
    My Heroine | 2005 | Discovering the Waterfront | 4 | passionate, melancholic | addiction, heartbreak
    Smile in Your Sleep | 2005 | Discovering the Waterfront | 4 | angry, passionate | revenge
    Smashed into Pieces | 2003 | When Broken Is Easily Fixed | 5 | raw, passionate | heartbreak
- name: Bear vs. Shark
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, post-hardcore, indie rock]
  moods: [raw, passionate]
  sound: wild-eyed Michigan hollering over lunging, tuneful guitars
  kin: [At the Drive-In, Hot Water Music, The Fall of Troy, Fugazi, mewithoutYou, Drive Like Jehu]
  tracks: |
    Catamaran | 2005 | Terrorhawk | 5 | energetic, raw
    Ma Jolie | 2003 | Right Now, You're in the Best of Hands | 5 | passionate, raw
    Buses/No Buses | 2003 | Right Now, You're in the Best of Hands | 4 | passionate, energetic
- name: Birds in Row
  country: FR
  language: en
  voice: male
  fame: 1
  genres: [punk, post-hardcore, screamo]
  moods: [passionate, raw]
  sound: a faceless French trio's jangling, desperate hardcore
  kin: [Touché Amoré, Converge, La Dispute, envy, Orchid, Saetia]
  tracks: |
    15-38 | 2018 | We Already Lost the World | 3 | melancholic, passionate
    Water Wings | 2022 | Gris Klein | 5 | tense, passionate
    Noah | 2022 | Gris Klein | 4 | tense, hypnotic
- name: envy
  country: JP
  language: ja
  voice: male
  fame: 2
  genres: [rock, screamo, post-rock, post-hardcore]
  moods: [epic, passionate]
  sound: murmured Japanese poetry erupting into radiant, screamed crescendos
  kin: [Deafheaven, MONO, Touché Amoré, Saetia, Birds in Row, Orchid]
  tracks: |
    A Warm Room | 2006 | Insomniac Doze | 3 | epic, melancholic
    Farewell to Words | 2001 | All the Footprints You've Ever Left and the Fear Expecting Ahead | 5 | passionate, raw
    Footsteps in the Distance | 2015 | Atheist's Cornea | 4 | uplifting, passionate
- name: Orchid
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, screamo, hardcore punk]
  moods: [aggressive, noisy]
  sound: critical theory shrieked in minute-long Massachusetts detonations
  kin: [Saetia, envy, Converge, Birds in Row, Soul Glo, Touché Amoré]
  tracks: |
    Le Désordre, C'est Moi | 1999 | Chaos Is Me | 5 | noisy, aggressive
    I Am Nietzsche | 2000 | Dance Tonight! Revolution Tomorrow! | 5 | passionate, noisy
    ...And the Cat Turned to Smoke | 2000 | Dance Tonight! Revolution Tomorrow! | 4 | sad, noisy
- name: Saetia
  country: US
  language: en
  voice: male
  fame: 1
  genres: [punk, screamo, emo]
  moods: [raw, sad, passionate]
  sound: sobbing screams over brittle, jazzy New York guitar
  kin: [Orchid, envy, Touché Amoré, Rites of Spring, La Dispute, Birds in Row]
  tracks: |
    Venus and Bacchus | 1998 | Saetia | 4 | raw, sad | heartbreak
    Notres Langues Nous Trompes | 1998 | Saetia | 4 | passionate, raw
    The Sweetness and the Light | | | 4 | raw, passionate
- name: The Blood Brothers
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, post-hardcore, sasscore]
  moods: [aggressive, noisy]
  sound: two shrieking singers trading surreal horrors
  kin: [At the Drive-In, The Fall of Troy, Refused, Glassjaw, Orchid, Botch, Bear vs. Shark]
  tracks: |
    Set Fire to the Face on Fire | 2006 | Young Machetes | 5 | aggressive
    Love Rhymes with Hideous Car Wreck | 2004 | Crimes | 4 | tense
    Ambulance vs. Ambulance | 2003 | ...Burn, Piano Island, Burn | 5 | noisy
- name: Funeral for a Friend
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, emo]
  moods: [passionate, anthemic]
  sound: Welsh heartache over twin metal guitars
  kin: [Finch, Thursday, Senses Fail, Alexisonfire, Thrice, Story of the Year, Silverstein]
  tracks: |
    Juneau | 2003 | Casually Dressed & Deep in Conversation | 4 | passionate | heartbreak
    Streetcar | 2005 | Hours | 4 | energetic
    Into Oblivion (Reunion) | 2007 | Tales Don't Tell Themselves | 4 | anthemic | home
- name: Escape the Fate
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, metalcore]
  moods: [energetic, dark]
  sound: eyeliner emo with Sunset Strip solos
  kin: [Falling In Reverse, Black Veil Brides, The Used, Pierce The Veil, Asking Alexandria, Atreyu, My Chemical Romance]
  tracks: |
    Situations | 2006 | Dying Is Your Latest Fashion | 5 | playful | desire
    Not Good Enough for Truth in Cliché | 2006 | Dying Is Your Latest Fashion | 4 | passionate | heartbreak
    One for the Money | 2013 | Ungrateful | 4 | anthemic | | explicit
- name: Enter Shikari
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, post-hardcore, electronicore]
  moods: [energetic, rebellious]
  sound: rave synths crashing into hardcore and soapbox rants
  kin: [Bring Me The Horizon, Electric Callboy, Pendulum, Architects, The Prodigy, Refused, Funeral for a Friend]
  tracks: |
    Sorry You're Not a Winner | 2006 | Take to the Skies | 5 | energetic
    Juggernauts | 2009 | Common Dreads | 5 | rebellious | protest
    Live Outside | 2017 | The Spark | 4 | anthemic | mental health
- name: The Mars Volta
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, progressive rock, experimental rock]
  moods: [complex, psychedelic]
  sound: feverish salsa-laced prog with a wailing tenor
  kin: [At the Drive-In, King Crimson, The Fall of Troy, Coheed and Cambria, Circa Survive, black midi, TOOL]
  tracks: |
    The Widow | 2005 | Frances the Mute | 2 | dark, passionate | addiction
    Inertiatic ESP | 2003 | De-Loused in the Comatorium | 5 | complex
    L'Via L'Viaquez | 2005 | Frances the Mute | 4 | complex, groovy | | language es
- name: Nails
  country: US
  language: en
  voice: male
  fame: 2
  genres: [punk, powerviolence, grindcore]
  moods: [aggressive, heavy]
  sound: minute-long beatings with a buzzsaw guitar tone
  kin: [Napalm Death, Converge, Pig Destroyer, Wormrot, Entombed, Knocked Loose]
  tracks: |
    You Will Never Be One of Us | 2016 | You Will Never Be One of Us | 5 | aggressive | | explicit
    Unsilent Death | 2010 | Unsilent Death | 5 | heavy
    Wide Open Wound | 2013 | Abandon All Life | 4 | heavy
