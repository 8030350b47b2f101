- name: Saint Etienne
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [indie pop, alternative dance, synth-pop]
  moods: [nostalgic, dreamy, danceable]
  sound: sixties London pop daydreams set to house beats
  kin: [Pet Shop Boys, Everything But The Girl, Stereolab, Annie, Air France, Sally Shapiro, Swing Out Sister]
  tracks: |
    Only Love Can Break Your Heart | 1990 | Foxbase Alpha | 3 | groovy, bittersweet | heartbreak
    Nothing Can Stop Us | 1991 | Foxbase Alpha | 3 | sunny, groovy | love
    He's on the Phone | 1995 | | 4 | euphoric, danceable | storytelling
    Hobart Paving | 1993 | So Tough | 1 | tender, melancholic
- name: Hot Chip
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indietronica, synth-pop, alternative dance]
  moods: [danceable, warm, quirky]
  sound: tender, bookish love songs with house music in their legs
  kin: [LCD Soundsystem, Metronomy, Cut Copy, Junior Boys, Caribou, Holy Ghost!, Pet Shop Boys]
  tracks: |
    Over and Over | 2006 | The Warning | 4 | groovy, quirky | music
    Ready for the Floor | 2008 | Made in the Dark | 4 | playful, danceable | dancing
    Boy from School | 2006 | The Warning | 3 | bittersweet, nostalgic | growing up
    Flutes | 2012 | In Our Heads | 4 | hypnotic, euphoric
- name: M83
  country: FR
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, dream pop, synth-pop, shoegaze]
  moods: [epic, dreamy, nostalgic]
  sound: teenage memories blown up into sky-filling synthesizer crescendos
  kin: [Washed Out, CHVRCHES, Ulrich Schnauss, Empire of the Sun, Chromatics, Cut Copy, Air, The Midnight]
  tracks: |
    Midnight City | 2011 | Hurry Up, We're Dreaming | 4 | euphoric, nocturnal | city, night
    Wait | 2011 | Hurry Up, We're Dreaming | 1 | sad, epic | farewell
    Outro | 2011 | Hurry Up, We're Dreaming | 2 | epic, cinematic
    Kim & Jessie | 2008 | Saturdays = Youth | 3 | nostalgic, dreamy | growing up
    We Own the Sky | 2008 | Saturdays = Youth | 3 | dreamy,euphoric
    Reunion | 2011 | Hurry Up, We're Dreaming | 4 | anthemic,euphoric | love
    Solitude | 2016 | Junk | 1 | lonely,cinematic | loneliness
    Lower Your Eyelids to Die with the Sun | 2005 | Before the Dawn Heals Us | 2 | epic, ethereal | | instrumental; deep
- name: Passion Pit
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indietronica, synth-pop, indie pop]
  moods: [euphoric, bittersweet, energetic]
  sound: helium falsetto and sugar-rush synths hiding real despair
  kin: [MGMT, Empire of the Sun, Miike Snow, CHVRCHES, Cut Copy, Bleachers, Madeon]
  tracks: |
    Sleepyhead | 2008 | Manners | 4 | euphoric, psychedelic
    Take a Walk | 2012 | Gossamer | 4 | anthemic, bittersweet | money, family
    Constant Conversations | 2012 | Gossamer | 2 | smooth, sad | drinking
- name: Empire of the Sun
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [synth-pop, indietronica, electropop]
  moods: [sunny, dreamy, euphoric]
  sound: sun-dazed falsetto disco in fantasy headdresses
  kin: [MGMT, Cut Copy, Passion Pit, Miike Snow, M83, Ladyhawke, RÜFÜS DU SOL]
  tracks: |
    Walking on a Dream | 2008 | Walking on a Dream | 3 | dreamy, sunny | love
    We Are the People | 2008 | Walking on a Dream | 3 | bittersweet, danceable | love
    Alive | 2013 | Ice on the Dune | 4 | euphoric, happy | love
- name: Cut Copy
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [indietronica, synth-pop, alternative dance, bloghouse]
  moods: [euphoric, danceable, dreamy]
  sound: hazy new wave romance with hands-up house breakdowns
  kin: [Holy Ghost!, Hot Chip, Empire of the Sun, New Order, Ladyhawke, The Tough Alliance, Nation of Language]
  tracks: |
    Lights & Music | 2008 | In Ghost Colours | 4 | danceable, euphoric | dancing
    Hearts on Fire | 2007 | In Ghost Colours | 4 | danceable, romantic | desire
    Need You Now | 2011 | Zonoscope | 4 | euphoric, hypnotic | longing
- name: Metronomy
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [indietronica, indie pop, synth-pop]
  moods: [quirky, groovy, bittersweet]
  sound: wonky seaside organs and lovelorn, spindly funk
  kin: [Hot Chip, Miike Snow, Cut Copy, Phoenix, Little Dragon, Junior Boys, Caribou]
  tracks: |
    The Look | 2011 | The English Riviera | 3 | groovy, quirky | home
    The Bay | 2011 | The English Riviera | 4 | groovy, danceable | sea, home
    Everything Goes My Way | 2011 | The English Riviera | 3 | warm, mellow | love | voice mixed
- name: Crystal Castles
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [electronic, synth punk, witch house, synth-pop, bloghouse]
  moods: [dark, noisy, danceable]
  sound: shrieks and sighs buried in corroded arcade electronics
  kin: [Grimes, The Knife, Purity Ring, yeule, Ladytron, HEALTH, Sewerslvt]
  tracks: |
    Vanished | 2008 | Crystal Castles | 4 | dark, danceable
    Kerosene | 2012 | III | 3 | eerie, dark
    Not in Love | 2010 | | 4 | euphoric, melancholic | heartbreak | with Robert Smith; voice male
    Alice Practice | 2006 | Crystal Castles | 5 | noisy, aggressive
- name: Purity Ring
  country: CA
  language: en
  voice: female
  fame: 3
  genres: [indietronica, synth-pop, dream pop]
  moods: [ethereal, dreamy, eerie]
  sound: childlike songs of ribs and skin over glittering trap beats
  kin: [CHVRCHES, Grimes, Phantogram, Crystal Castles, iamamiwhoami, Braids, Sylvan Esso]
  tracks: |
    Fineshrine | 2012 | Shrines | 3 | dreamy, eerie | love
    Begin Again | 2015 | Another Eternity | 3 | epic, ethereal | love
    Lofticries | 2011 | Shrines | 2 | eerie, hypnotic
- name: Sylvan Esso
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indietronica, electropop, indie pop]
  moods: [warm, playful, danceable]
  sound: a folk singer's lilt over crackling modular bounce
  kin: [Purity Ring, Little Dragon, Phantogram, Caribou, Lali Puna, Ela Minus, The Postal Service]
  tracks: |
    Coffee | 2014 | Sylvan Esso | 2 | warm, bittersweet | dancing, love
    Hey Mami | 2014 | Sylvan Esso | 3 | playful, groovy | city
    Die Young | 2017 | What Now | 3 | romantic, bittersweet | love, death
- name: Little Dragon
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [indietronica, synth-pop, alternative r&b]
  moods: [groovy, dreamy, smooth]
  sound: smoky soul vocals over springy Gothenburg electronics
  kin: [SBTRKT, Jessy Lanza, Sylvan Esso, Kimbra, Bonobo, Lykke Li, Metronomy]
  tracks: |
    Ritual Union | 2011 | Ritual Union | 3 | groovy, bittersweet | love
    Twice | 2007 | Little Dragon | 1 | sparse, melancholic | heartbreak
    Feather | 2009 | Machine Dreams | 2 | dreamy, smooth
- name: Caribou
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [electronic, indietronica, house, folktronica]
  moods: [warm, hypnotic, psychedelic]
  sound: a shy falsetto looped through liquid, glowing dance music
  kin: [Four Tet, Floating Points, Hot Chip, Junior Boys, Jamie xx, DJ Koze, Bonobo]
  tracks: |
    Can't Do Without You | 2014 | Our Love | 4 | euphoric, warm | love
    Odessa | 2010 | Swim | 4 | groovy, eerie | heartbreak
    Home | 2019 | Suddenly | 3 | warm, groovy | home
    Melody Day | 2007 | Andorra | 4 | psychedelic, lush
- name: Junior Boys
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [indietronica, synth-pop, electronic]
  moods: [nocturnal, smooth, melancholic]
  sound: breathy late-night crooning over stuttering, frosty beats
  kin: [Jessy Lanza, Hot Chip, Caribou, The Notwist, Scritti Politti, Telefon Tel Aviv, Chromatics]
  tracks: |
    In the Morning | 2006 | So This Is Goodbye | 4 | groovy, sensual | desire
    Birthday | 2003 | Last Exit | 2 | lonely, sparse | birthday, loneliness
    Banana Ripple | 2011 | It's All True | 4 | euphoric, danceable
- name: The Notwist
  country: DE
  language: en
  voice: male
  fame: 2
  genres: [indietronica, indie rock, glitch pop]
  moods: [melancholic, warm, reflective]
  sound: mumbled Bavarian melancholy among clicks, banjo and woodwind
  kin: [Lali Puna, The Postal Service, Junior Boys, Caribou, Baths, Telefon Tel Aviv, múm]
  tracks: |
    Consequence | 2002 | Neon Golden | 2 | melancholic, tender | love
    Pick Up the Phone | 2002 | Neon Golden | 3 | melancholic, hypnotic | longing
    Pilot | 2002 | Neon Golden | 3 | groovy, bittersweet
- name: Lali Puna
  country: DE
  language: en
  voice: female
  fame: 2
  genres: [indietronica, glitch pop, electronic]
  moods: [mellow, hypnotic, melancholic]
  sound: cool murmurs over soft circuitry and motorik bass
  kin: [The Notwist, Stereolab, Ulrich Schnauss, Junior Boys, Ladytron, Ela Minus, múm]
  tracks: |
    Faking the Books | 2004 | Faking the Books | 2 | melancholic, calm
    Scary World Theory | 2001 | Scary World Theory | 2 | mellow, hypnotic
    Nin-Com-Pop | 2001 | Scary World Theory | 3 | dreamy, hypnotic
- name: Miike Snow
  country: SE
  language: en
  voice: male
  fame: 3
  genres: [indietronica, electropop, indie pop]
  moods: [danceable, bittersweet, groovy]
  sound: piano-pounding indie pop with hitmakers' engineering
  kin: [Passion Pit, Empire of the Sun, Metronomy, Lykke Li, Hot Chip, Gotye, Foster The People]
  tracks: |
    Animal | 2009 | Miike Snow | 3 | bittersweet, playful | identity
    Genghis Khan | 2015 | iii | 4 | groovy, playful | love
    Silvia | 2009 | Miike Snow | 3 | melancholic, epic | longing
- name: Phantogram
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indietronica, electropop, trip hop, dream pop]
  moods: [dark, dreamy, groovy]
  sound: chopped soul samples, heavy beats and shoegaze haze
  kin: [Purity Ring, Sylvan Esso, CHVRCHES, Sneaker Pimps, Little Dragon, Crystal Castles]
  beyond: [Sleigh Bells]
  tracks: |
    When I'm Small | 2009 | Eyelid Movies | 3 | dark, groovy | love
    Black Out Days | 2013 | Voices | 4 | dark, passionate | mental health
    Fall in Love | 2014 | Voices | 3 | lush, groovy | heartbreak
- name: Austra
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, darkwave, indietronica]
  moods: [dark, danceable, ethereal]
  sound: opera-trained vibrato over gothic club pulses
  kin: [The Knife, Ladytron, Fever Ray, Susanne Sundfør, Grimes, Braids, Allie X]
  tracks: |
    Lose It | 2011 | Feel It Break | 4 | ethereal, danceable
    Beat and the Pulse | 2010 | Feel It Break | 4 | dark, hypnotic
    Home | 2013 | Olympia | 3 | bittersweet, danceable | longing, home
- name: Jessy Lanza
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [electronic, alternative r&b, synth-pop]
  moods: [playful, sensual, danceable]
  sound: featherweight R&B coos over footwork and boogie drum machines
  kin: [Junior Boys, Kelly Lee Owens, Little Dragon, Ela Minus, Kelela, Caribou, PinkPantheress]
  tracks: |
    It Means I Love You | 2016 | Oh No | 4 | hypnotic, quirky | love
    Keep Moving | 2013 | Pull My Hair Back | 3 | groovy, smooth
    Lick in Heaven | 2020 | All the Time | 4 | playful, danceable
- name: Baths
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indietronica, glitch pop, electronic, glitch hop]
  moods: [tender, dreamy, bittersweet]
  sound: lurching, rustling beats beneath open-hearted falsetto
  kin: [The Notwist, Braids, Caribou, Mount Kimbie, Washed Out, Porter Robinson, Flying Lotus]
  tracks: |
    Aminals | 2010 | Cerulean | 3 | happy, playful | | instrumental
    Lovely Bloodflow | 2010 | Cerulean | 3 | dreamy, groovy
    Miasma Sky | 2013 | Obsidian | 3 | melancholic, danceable | death
- name: Kelly Lee Owens
  country: GB
  language: en
  voice: female
  fame: 2
  genres: [electronic, techno, dream pop]
  moods: [hypnotic, ethereal, danceable]
  sound: healing Welsh dream pop dissolving into steely techno
  kin: [Daniel Avery, Jon Hopkins, Ela Minus, Jenny Hval, Bicep, Four Tet, Sofia Kourtesis]
  tracks: |
    Melt! | 2020 | Inner Song | 4 | hypnotic, dark | | instrumental
    On | 2020 | Inner Song | 3 | ethereal, bittersweet | heartbreak
    Lucid | 2017 | Kelly Lee Owens | 3 | dreamy, hypnotic
- name: Ela Minus
  country: CO
  language: en
  voice: female
  fame: 2
  genres: [electronic, techno, synth-pop]
  moods: [hypnotic, rebellious, nocturnal]
  sound: whispered defiance over hardware-only club pulses
  kin: [Kelly Lee Owens, Sofia Kourtesis, Jessy Lanza, Fever Ray, Georgia, Caribou]
  beyond: [Marie Davidson]
  tracks: |
    they told us it was hard, but they were wrong. | 2020 | acts of rebellion | 4 | hypnotic, hopeful | perseverance
    el cielo no es de nadie | 2020 | acts of rebellion | 4 | danceable, nocturnal | love | language es
    megapunk | 2020 | acts of rebellion | 4 | rebellious, energetic | protest
- name: Nation of Language
  country: US
  language: en
  voice: male
  fame: 2
  genres: [synth-pop, new wave, indietronica]
  moods: [nostalgic, bittersweet, danceable]
  sound: yearning Brooklyn baritone over pinging analogue arpeggios
  kin: [Orchestral Manoeuvres in the Dark, New Order, Future Islands, Cut Copy, The Human League, Chromatics, Holy Ghost!]
  tracks: |
    This Fractured Mind | 2021 | A Way Forward | 4 | bittersweet, danceable
    Weak in Your Light | 2023 | Strange Disciple | 2 | romantic, tender | love
    September Again | 2020 | Introduction, Presence | 4 | nostalgic, anthemic | growing up, autumn
- name: Chromatics
  country: US
  language: en
  voice: female
  fame: 3
  genres: [synth-pop, dream pop, italo disco, synthwave]
  moods: [nocturnal, dreamy, melancholic]
  sound: numb, neon-lit disco for empty motorways at night
  kin: [Electric Youth, College, Kavinsky, Sally Shapiro, Ladytron, M83, Beach House]
  tracks: |
    Shadow | 2015 | | 3 | dreamy, melancholic | night | from Twin Peaks
    Tick of the Clock | 2007 | Night Drive | 3 | tense, hypnotic | | instrumental; from Drive
    Cherry | 2012 | | 3 | nocturnal, bittersweet | longing
    Kill for Love | 2012 | Kill for Love | 3 | dreamy, anthemic | love
- name: The Tough Alliance
  country: SE
  language: en
  voice: male
  fame: 1
  genres: [indietronica, synth-pop, balearic beat]
  moods: [euphoric, sunny, rebellious]
  sound: tropical Gothenburg pop with a hooligan's idealism
  kin: [Air France, Saint Etienne, Cut Copy, The Avalanches, Passion Pit, Sally Shapiro]
  beyond: [jj]
  tracks: |
    Silly Crimes | 2006 | | 3 | sunny, dreamy
    Something Special | 2007 | A New Chance | 4 | euphoric, sunny
    First Class Riot | 2007 | A New Chance | 4 | happy, rebellious
- name: Air France
  country: SE
  language: en
  voice: mixed
  fame: 1
  genres: [indietronica, balearic beat, chillwave]
  moods: [sunny, dreamy, nostalgic]
  sound: sampled seabirds, strings and holidays that never happened
  kin: [The Tough Alliance, The Avalanches, Saint Etienne, Washed Out, Lemon Jelly, Sally Shapiro, Todd Terje]
  tracks: |
    Collapsing at Your Doorstep | 2008 | No Way Down | 3 | dreamy, sunny
    No Excuses | 2008 | No Way Down | 4 | euphoric, danceable
    June Evenings | 2008 | No Way Down | 3 | lush, nostalgic | summer
- name: Holy Ghost!
  country: US
  language: en
  voice: male
  fame: 2
  genres: [nu-disco, synth-pop, indietronica]
  moods: [danceable, groovy, nostalgic]
  sound: analogue New York disco with wistful pop choruses
  kin: [Cut Copy, LCD Soundsystem, Hot Chip, Hercules & Love Affair, Alan Braxe, Nation of Language, Chromeo]
  tracks: |
    Hold On | 2007 | Holy Ghost! | 4 | groovy, nocturnal | city
    Wait and See | 2011 | Holy Ghost! | 4 | danceable, happy
    Dumb Disco Ideas | 2013 | Dynamics | 4 | groovy, hypnotic
- name: Neon Indian
  country: US
  language: en
  voice: male
  fame: 2
  genres: [chillwave, synth-pop, indietronica]
  moods: [psychedelic, nostalgic, groovy]
  sound: sun-warped cassette synths and sleazy midnight funk
  kin: [Washed Out, Com Truise, Magdalena Bay, Cut Copy, HOME, M83, Toro y Moi]
  tracks: |
    Polish Girl | 2011 | Era Extraña | 3 | dreamy, nostalgic | longing
    Deadbeat Summer | 2009 | Psychic Chasms | 3 | psychedelic, sunny | summer
    Annie | 2015 | VEGA INTL. Night School | 3 | groovy, playful | longing
- name: Washed Out
  country: US
  language: en
  voice: male
  fame: 3
  genres: [chillwave, dream pop, synth-pop]
  moods: [dreamy, mellow, nostalgic]
  sound: blurred vocals and slowed disco like overexposed summer photographs
  kin: [Neon Indian, Tycho, M83, Air France, Com Truise, HOME, Toro y Moi]
  tracks: |
    Feel It All Around | 2009 | Life of Leisure | 2 | dreamy, mellow | | from Portlandia
    Amor Fati | 2011 | Within and Without | 3 | uplifting, dreamy
    It All Feels Right | 2013 | Paracosm | 3 | sunny, psychedelic | summer
- name: Kavinsky
  country: FR
  language: en
  voice: mixed
  fame: 3
  genres: [synthwave, electro house, electronic]
  moods: [nocturnal, cinematic, dark]
  sound: growling synths for a zombie in a red Testarossa
  kin: [College, Justice, Carpenter Brut, Lazerhawk, Perturbator, Chromatics, Daft Punk]
  tracks: |
    Nightcall | 2010 | OutRun | 2 | nocturnal, cinematic | night, road | from Drive
    Testarossa Autodrive | 2006 | OutRun | 4 | energetic, tense | | instrumental
    Odd Look | 2013 | OutRun | 3 | dark, groovy
- name: The Midnight
  country: US
  language: en
  voice: male
  fame: 3
  genres: [synthwave, synth-pop, electronic]
  moods: [nostalgic, romantic, nocturnal]
  sound: saxophone-soaked longing for summers that never quite existed
  kin: [FM-84, Timecop1983, GUNSHIP, Electric Youth, M83, Miami Nights 1984, Mitch Murder]
  tracks: |
    Sunset | 2016 | Endless Summer | 4 | nostalgic, uplifting | freedom, road
    Los Angeles | 2014 | Days of Thunder | 3 | nostalgic, romantic | city, night
    Vampires | 2016 | Endless Summer | 3 | nocturnal, smooth | night
    Days of Thunder | 2014 | Days of Thunder | 3 | nostalgic, dreamy | growing up
- name: Carpenter Brut
  country: FR
  voice: none
  fame: 3
  genres: [synthwave, darksynth, electronic]
  moods: [aggressive, dark, energetic]
  sound: slasher-film synths played with heavy metal force
  kin: [Perturbator, Dance With the Dead, GUNSHIP, Justice, Kavinsky, Lazerhawk, Gesaffelstein]
  tracks: |
    Turbo Killer | 2015 | Trilogy | 5 | aggressive, epic
    Roller Mobster | 2013 | Trilogy | 5 | aggressive, dark | | from Hotline Miami 2
    Le Perv | 2012 | Trilogy | 5 | dark, danceable
- name: Perturbator
  country: FR
  voice: none
  fame: 2
  genres: [synthwave, darksynth, electronic]
  moods: [dark, aggressive, cinematic]
  sound: pounding cyberpunk nightmares lit in red neon
  kin: [Carpenter Brut, Dance With the Dead, Lazerhawk, GUNSHIP, Gesaffelstein, Kavinsky, Miami Nights 1984]
  tracks: |
    Future Club | 2014 | Dangerous Days | 5 | dark, danceable
    Miami Disco | 2012 | | 4 | nocturnal, energetic | | from Hotline Miami
    Venger | 2016 | The Uncanny Valley | 3 | nocturnal, cinematic | | vocal; with Greta Link; voice female
- name: GUNSHIP
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synthwave, synth-pop, electronic]
  moods: [cinematic, nostalgic, epic]
  sound: VHS sci-fi anthems with a rock singer's ache
  kin: [The Midnight, FM-84, Carpenter Brut, Timecop1983, Kavinsky, Perturbator, Dance With the Dead]
  tracks: |
    Tech Noir | 2015 | GUNSHIP | 3 | cinematic, melancholic | love
    Dark All Day | 2018 | Dark All Day | 4 | dark, energetic | night
    Fly for Your Life | 2015 | GUNSHIP | 3 | epic, hopeful
- name: FM-84
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [synthwave, synth-pop, dream pop]
  moods: [nostalgic, romantic, uplifting]
  sound: golden-hour Californian synths and big-hearted eighties choruses
  kin: [The Midnight, Timecop1983, GUNSHIP, Electric Youth, Miami Nights 1984, Mitch Murder, College]
  tracks: |
    Running in the Night | 2016 | Atlas | 4 | passionate, nocturnal | night, longing | with Ollie Wride
    Wild Ones | 2016 | Atlas | 3 | romantic, nostalgic | love | with Ollie Wride
    Arcade Summer | 2016 | Atlas | 3 | sunny, nostalgic | | instrumental
- name: Timecop1983
  country: NL
  voice: none
  fame: 2
  genres: [synthwave, chillwave, electronic]
  moods: [dreamy, nostalgic, romantic]
  sound: slow, soft-focus synths for teen-film end credits
  kin: [FM-84, The Midnight, Electric Youth, HOME, Miami Nights 1984, College, GUNSHIP]
  tracks: |
    On the Run | 2018 | Night Drive | 3 | nocturnal, dreamy
    Static | 2018 | Night Drive | 3 | romantic, nostalgic | | vocal; with The Midnight; voice male
- name: Com Truise
  country: US
  voice: none
  fame: 2
  genres: [synthwave, chillwave, electronic]
  moods: [hypnotic, nostalgic, groovy]
  sound: woozy slow-motion computer funk with slabs of bass
  kin: [HOME, Tycho, Neon Indian, Boards of Canada, Mitch Murder, Lazerhawk, Washed Out]
  tracks: |
    Brokendate | 2011 | Galactic Melt | 3 | groovy, nocturnal
    Flightwave | 2011 | Galactic Melt | 3 | hypnotic, nostalgic
    Propagation | 2017 | Iteration | 3 | dreamy, melancholic
- name: HOME
  country: US
  voice: none
  fame: 2
  genres: [synthwave, chillwave, electronic]
  moods: [nostalgic, dreamy, warm]
  sound: wobbling, sunset-coloured chords like a half-remembered start-up screen
  kin: [Com Truise, Timecop1983, Tycho, Washed Out, Boards of Canada, Neon Indian, College]
  tracks: |
    Resonance | 2014 | Odyssey | 2 | nostalgic, dreamy
    We're Finally Landing | 2016 | Before the Night | 2 | hopeful, dreamy
    Odyssey | 2014 | Odyssey | 3 | warm, hypnotic
- name: College
  country: FR
  voice: none
  fame: 2
  genres: [synthwave, synth-pop, electronic]
  moods: [nostalgic, hypnotic, nocturnal]
  sound: minimal, looping synths remembering American teen films
  kin: [Electric Youth, Kavinsky, Chromatics, Timecop1983, Miami Nights 1984, Sally Shapiro, FM-84]
  tracks: |
    A Real Hero | 2009 | | 2 | dreamy, hopeful | | vocal; with Electric Youth; from Drive; voice female
    Teenage Color | 2008 | | 3 | nostalgic, danceable
    The Energy Story | 2008 | Secret Diary | 3 | nostalgic, dreamy | | vocal; with Minitel Rose
- name: Electric Youth
  country: CA
  language: en
  voice: female
  fame: 2
  genres: [synth-pop, synthwave, dream pop]
  moods: [dreamy, tender, nostalgic]
  sound: innocent, glowing synth ballads from childhood sweethearts
  kin: [College, Chromatics, Sally Shapiro, FM-84, Timecop1983, The Midnight, M83]
  tracks: |
    Innocence | 2014 | Innerworld | 2 | dreamy, nostalgic | growing up
    Runaway | 2014 | Innerworld | 3 | hopeful, dreamy | freedom
    The Best Thing | 2014 | Innerworld | 3 | romantic, warm | love
- name: Miami Nights 1984
  country: CA
  voice: none
  fame: 2
  genres: [synthwave, electronic, outrun]
  moods: [energetic, nostalgic, sunny]
  sound: top-down coastal driving music with gleaming lead synths
  kin: [Lazerhawk, Mitch Murder, Timecop1983, FM-84, Kavinsky, The Midnight, College]
  tracks: |
    Ocean Drive | 2012 | Turbulence | 4 | nostalgic, uplifting
    Accelerated | 2012 | Turbulence | 4 | energetic, nocturnal
    Early Summer | 2010 | Early Summer | 3 | sunny, nostalgic
- name: Mitch Murder
  country: SE
  voice: none
  fame: 1
  genres: [synthwave, electronic, synth-funk]
  moods: [smooth, nostalgic, groovy]
  sound: jazzy corporate-video synths and Sega arcade sparkle
  kin: [Miami Nights 1984, Lazerhawk, Com Truise, FM-84, Timecop1983, HOME, The Midnight]
  tracks: |
    Breeze | 2014 | Interceptor | 3 | smooth, sunny
    Interceptor | 2014 | Interceptor | 4 | energetic, cinematic
    Remember When | 2011 | Current Events | 3 | nostalgic, warm
- name: Lazerhawk
  country: US
  voice: none
  fame: 1
  genres: [synthwave, electronic, outrun]
  moods: [nocturnal, energetic, cinematic]
  sound: chugging night-highway synths with a B-movie glint
  kin: [Miami Nights 1984, Kavinsky, Mitch Murder, Perturbator, Dance With the Dead, Com Truise, Carpenter Brut]
  tracks: |
    Overdrive | 2010 | Redline | 4 | energetic, nocturnal
    King of the Streets | |  | 3 | dark, confident
    Redline | 2010 | Redline | 4 | energetic, tense
- name: Dance With the Dead
  country: US
  voice: none
  fame: 2
  genres: [synthwave, darksynth, electronic]
  moods: [dark, energetic, epic]
  sound: horror-movie synths with shredding metal guitar
  kin: [Carpenter Brut, Perturbator, Lazerhawk, GUNSHIP, Kavinsky, Miami Nights 1984, John Carpenter]
  tracks: |
    Riot | 2016 | The Shape | 5 | aggressive, energetic
    Diabolic | 2016 | The Shape | 4 | dark, epic
    Invader | 2014 | Near Dark | 4 | energetic, cinematic
- name: Toro y Moi
  country: US
  language: en
  voice: male
  fame: 3
  genres: [electronic, chillwave, indie pop]
  moods: [mellow, groovy]
  sound: sun-faded funk and soft-focus house
  kin: [Washed Out, Neon Indian, Tame Impala, Blood Orange, Unknown Mortal Orchestra, Baths]
  tracks: |
    Ordinary Pleasure | 2019 | Outer Peace | 3 | groovy,sunny
    Blessa | 2009 | Causers of This | 2 | dreamy,nostalgic | summer
    Freelance | 2018 | Outer Peace | 4 | danceable,playful | work
- name: L'Impératrice
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [pop, nu-disco, french pop]
  moods: [groovy, smooth]
  sound: plush Parisian disco with rolling bass
  kin: [Parcels, Daft Punk, Air, Clara Luciani, Jamiroquai, Nu Genea]
  tracks: |
    Agitations tropicales | 2015 | Odyssée | 3 | groovy,sunny
    Vanille fraise | 2015 | | 3 | sunny,groovy | | instrumental
    Peur des filles | 2021 | Tako Tsubo | 4 | playful,danceable | identity
- name: Parcels
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [pop, nu-disco, funk]
  moods: [groovy, sunny]
  sound: clipped disco guitar and five-part soft-rock harmonies
  kin: [L'Impératrice, Daft Punk, Jamiroquai, CHIC, Phoenix, Young Gun Silver Fox]
  tracks: |
    Tieduprightnow | 2018 | Parcels | 3 | groovy,sunny | love
    Overnight | 2017 | | 4 | danceable,groovy | night
    Lightenup | 2018 | Parcels | 4 | groovy,playful
- name: The Naked and Famous
  country: NZ
  language: en
  voice: mixed
  fame: 3
  genres: [pop, indietronica, synth-pop]
  moods: [euphoric, nostalgic]
  sound: blown-out synths and youth remembered in slow motion
  kin: [Passion Pit, M83, CHVRCHES, MGMT, Grouplove, Phantogram, Empire of the Sun]
  tracks: |
    Young Blood | 2010 | Passive Me, Aggressive You | 4 | euphoric | growing up
    Punching in a Dream | 2010 | Passive Me, Aggressive You | 4 | dreamy, energetic
    Hearts Like Ours | 2013 | In Rolling Waves | 4 | anthemic
- name: CSS
  aliases: [Cansei de Ser Sexy]
  country: BR
  language: en
  voice: female
  fame: 2
  genres: [electronic, new rave, dance-punk, electroclash]
  moods: [playful, danceable]
  sound: scrappy São Paulo art-school disco
  kin: [The Ting Tings, Klaxons, Le Tigre, Ladytron, LCD Soundsystem, Yeah Yeah Yeahs, Gossip]
  tracks: |
    Let's Make Love and Listen to Death from Above | 2006 | Cansei de Ser Sexy | 4 | groovy | desire
    Music Is My Hot Hot Sex | 2006 | Cansei de Ser Sexy | 3 | playful | music
    Alala | 2006 | Cansei de Ser Sexy | 4 | danceable
- name: Klaxons
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, new rave, dance-punk]
  moods: [energetic, psychedelic]
  sound: sirens, falsettos and glow-stick science fiction
  kin: [CSS, Bloc Party, Foals, MGMT, The Rapture, Metronomy, Hot Chip]
  tracks: |
    Golden Skans | 2007 | Myths of the Near Future | 4 | euphoric
    Atlantis to Interzone | 2006 | Myths of the Near Future | 5 | noisy
    It's Not Over Yet | 2007 | Myths of the Near Future | 4 | euphoric
- name: The Rapture
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, dance-punk, post-punk revival]
  moods: [danceable, raw]
  sound: cowbell, yelps and shards of guitar
  kin: [LCD Soundsystem, Gang of Four, Klaxons, Franz Ferdinand, Hot Chip, Gossip, ESG]
  tracks: |
    House of Jealous Lovers | 2002 | Echoes | 5 | danceable, raw
    How Deep Is Your Love? | 2011 | In the Grace of Your Love | 4 | euphoric
    Get Myself into It | 2006 | Pieces of the People We Love | 4 | groovy
- name: Gossip
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, dance-punk, indie rock]
  moods: [danceable, passionate]
  sound: a gospel-sized holler over bare disco punk
  kin: [Yeah Yeah Yeahs, Le Tigre, The Rapture, CSS, Scissor Sisters, The Kills, Franz Ferdinand]
  tracks: |
    Heavy Cross | 2009 | Music for Men | 4 | passionate
    Standing in the Way of Control | 2006 | Standing in the Way of Control | 5 | rebellious | protest
    Move in the Right Direction | 2012 | A Joyful Noise | 4 | uplifting | perseverance
- name: Chromeo
  country: CA
  language: en
  voice: male
  fame: 3
  genres: [electronic, synth-funk, nu-disco]
  moods: [groovy, playful]
  sound: talk-box come-ons with a wink
  kin: [Daft Punk, Zapp, Holy Ghost!, Daryl Hall & John Oates, Cut Copy, Parcels, Dâm-Funk]
  tracks: |
    Jealous (I Ain't with It) | 2014 | White Women | 4 | danceable
    Fancy Footwork | 2007 | Fancy Footwork | 4 | groovy | dancing
    Night by Night | 2009 | Business Casual | 4 | groovy | night
- name: "!!!"
  aliases: [Chk Chk Chk]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, dance-punk, alternative dance]
  moods: [danceable, groovy, playful]
  sound: long, sweaty punk-funk jams with shouted non sequiturs
  kin: [The Rapture, LCD Soundsystem, Hot Chip, Gang of Four, Talking Heads]
  beyond: [Friendly Fires]
  tracks: |
    Me and Giuliani Down by the School Yard (A True Story) | 2003 | Louden Up Now | 4 | groovy, danceable | dancing, protest
    Must Be the Moon | 2007 | Myth Takes | 4 | groovy, playful | night, desire | explicit
    Heart of Hearts | 2007 | Myth Takes | 4 | danceable, hypnotic
