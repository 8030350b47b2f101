- name: Daft Punk
  country: FR
  language: en
  voice: male
  fame: 5
  genres: [electronic, house, french house, nu-disco]
  moods: [danceable, groovy, euphoric]
  sound: robot voices and filtered disco loops with a human heart
  kin: [Justice, Cassius, Alan Braxe, Modjo, The Chemical Brothers, Basement Jaxx, Kavinsky, Air]
  tracks: |
    One More Time | 2000 | Discovery | 4 | euphoric, danceable | party, dancing
    Get Lucky | 2013 | Random Access Memories | 4 | groovy, happy | night, desire | with Pharrell Williams; with Nile Rodgers
    Harder, Better, Faster, Stronger | 2001 | Discovery | 4 | groovy, energetic | work
    Around the World | 1997 | Homework | 4 | hypnotic, groovy
    Instant Crush | 2013 | Random Access Memories | 3 | bittersweet, smooth | longing | with Julian Casablancas
    Something About Us | 2001 | Discovery | 2 | romantic, mellow | love
    Veridis Quo | 2001 | Discovery | 2 | melancholic, hypnotic | | instrumental
    Derezzed | 2010 | TRON: Legacy | 5 | energetic, aggressive | | instrumental; from Tron: Legacy
    Make Love | 2005 | Human After All | 2 | mellow, warm | love | deep
    Alive | 1997 | Homework | 4 | hypnotic, heavy | | instrumental; deep
- name: Justice
  country: FR
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, electro house, french house, bloghouse]
  moods: [energetic, heavy, danceable]
  sound: disco chopped up and distorted like stadium metal
  kin: [Daft Punk, Kavinsky, Gesaffelstein, Vitalic, Cassius, Alan Braxe, Carpenter Brut]
  tracks: |
    D.A.N.C.E. | 2007 | Cross | 4 | happy, danceable | dancing
    Genesis | 2007 | Cross | 4 | heavy, groovy | | instrumental
    Neverender | 2024 | Hyperdrama | 4 | euphoric, dreamy | | with Tame Impala
    Safe and Sound | 2016 | Woman | 4 | groovy, lush
    Stress | 2007 | Cross | 5 | tense, aggressive | | instrumental
- name: Disclosure
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, house, uk garage, deep house, future house]
  moods: [danceable, groovy, smooth]
  sound: crisp garage swing and rubbery bass under guest soul voices
  kin: [Duke Dumont, SBTRKT, Jamie xx, MJ Cole, Fred again.., Basement Jaxx, KAYTRANADA]
  tracks: |
    Latch | 2012 | Settle | 4 | euphoric, romantic | love | with Sam Smith
    You & Me | 2013 | Settle | 4 | romantic, danceable | love | with Eliza Doolittle
    White Noise | 2013 | Settle | 4 | danceable, groovy | heartbreak | with AlunaGeorge
    When a Fire Starts to Burn | 2013 | Settle | 4 | energetic, groovy
    Magnets | 2015 | Caracal | 3 | sensual, groovy | desire | with Lorde
- name: Basement Jaxx
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, big beat, funky house]
  moods: [energetic, playful, danceable]
  sound: Brixton carnival house crammed with shouts and sirens
  kin: [Groove Armada, Fatboy Slim, Armand Van Helden, Daft Punk, Cassius, The Chemical Brothers, Moloko]
  tracks: |
    Where's Your Head At | 2001 | Rooty | 5 | aggressive, danceable
    Red Alert | 1999 | Remedy | 4 | groovy, energetic | music
    Romeo | 2001 | Rooty | 4 | playful, danceable | heartbreak
- name: Frankie Knuckles
  country: US
  language: en
  voice: male
  fame: 3
  genres: [house, chicago house, deep house]
  moods: [warm, uplifting, danceable]
  sound: the gospel warmth and disco grace that founded Chicago house
  kin: [Mr. Fingers, Marshall Jefferson, Masters At Work, Inner City, Kerri Chandler, Phuture, Hercules & Love Affair]
  tracks: |
    Your Love | 1987 | | 3 | hypnotic, sensual | desire | with Jamie Principle
    The Whistle Song | 1991 | Beyond the Mix | 3 | sunny, warm | | instrumental
    Tears | 1989 | | 3 | melancholic, danceable | heartbreak | with Satoshi Tomiie; with Robert Owens
- name: Mr. Fingers
  aliases: [Larry Heard]
  country: US
  voice: none
  fame: 2
  genres: [house, deep house, chicago house]
  moods: [warm, hypnotic, dreamy]
  sound: soft, jazzy chords that taught house music to daydream
  kin: [Frankie Knuckles, Marshall Jefferson, Kerri Chandler, Moodymann, Theo Parrish, DJ Sprinkles, Pépé Bradock]
  tracks: |
    Can You Feel It | 1986 | | 3 | warm, hypnotic
    Mystery of Love | 1985 | | 3 | hypnotic, dreamy
    What About This Love | 1989 | | 3 | smooth, romantic | love | vocal; voice male
- name: Marshall Jefferson
  country: US
  language: en
  voice: male
  fame: 2
  genres: [house, chicago house, deep house, piano house]
  moods: [uplifting, danceable]
  sound: the pounding piano that gave house its anthem
  kin: [Frankie Knuckles, Mr. Fingers, Phuture, Inner City, Masters At Work, Kerri Chandler, Crystal Waters]
  tracks: |
    Move Your Body | 1986 | | 4 | euphoric, danceable | dancing, music
    Mushrooms | | | 3 | hypnotic, psychedelic | storytelling | with Noosa Heads
- name: Phuture
  country: US
  language: en
  voice: male
  fame: 2
  genres: [house, acid house, chicago house]
  moods: [hypnotic, raw, psychedelic]
  sound: the squelching TB-303 experiments that became acid house
  kin: [Marshall Jefferson, 808 State, Plastikman, Mr. Fingers, Model 500, Frankie Knuckles, Underground Resistance]
  tracks: |
    Acid Tracks | 1987 | | 4 | hypnotic, psychedelic | | instrumental
    We Are Phuture | 1988 | | 4 | dark, hypnotic
    Your Only Friend | 1987 | | 3 | dark, eerie | addiction
- name: Inner City
  country: US
  language: en
  voice: female
  fame: 2
  genres: [house, detroit techno, dance-pop, piano house]
  moods: [uplifting, danceable, happy]
  sound: Detroit synth stabs lifted by radiant gospel vocals
  kin: [Rhythim Is Rhythim, Frankie Knuckles, Crystal Waters, Model 500, Marshall Jefferson, Deee-Lite, Masters At Work]
  tracks: |
    Good Life | 1988 | Paradise | 4 | happy, uplifting | freedom
    Big Fun | 1988 | Paradise | 4 | danceable, happy | party
    Pennies from Heaven | 1992 | Praise | 4 | uplifting, spiritual
- name: Masters At Work
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [house, garage house, deep house]
  moods: [groovy, warm, danceable]
  sound: swinging Nuyorican house steeped in salsa and jazz
  kin: [Kerri Chandler, Frankie Knuckles, Armand Van Helden, Todd Edwards, Crystal Waters, Moodymann, Basement Jaxx]
  tracks: |
    To Be in Love | 1997 | | 3 | romantic, groovy | love | with India
    Work | 2001 | | 5 | energetic, danceable | dancing
    The Ha Dance | 1991 | | 4 | raw, danceable | | instrumental
- name: Kerri Chandler
  country: US
  voice: none
  fame: 2
  genres: [house, deep house, garage house]
  moods: [groovy, warm, danceable]
  sound: thumping New Jersey kicks under soulful organ chords
  kin: [Masters At Work, Mr. Fingers, Moodymann, Frankie Knuckles, Todd Edwards, Theo Parrish, Octo Octa]
  tracks: |
    Atmosphere | 1993 | | 4 | groovy, hypnotic
    Bar A Thym | 2005 | | 4 | hypnotic, danceable
    Rain | 1998 | | 3 | smooth, groovy | rain | vocal; voice male
- name: Moodymann
  country: US
  language: en
  voice: male
  fame: 2
  genres: [house, deep house, electronic]
  moods: [groovy, sensual, raw]
  sound: smoky Detroit soul loops with party chatter left in
  kin: [Theo Parrish, Kerri Chandler, Mr. Fingers, Carl Craig, Pépé Bradock, DJ Koze, DJ Sprinkles]
  tracks: |
    Shades of Jae | 1999 | | 4 | groovy, warm
    I Can't Kick This Feeling When It Hits | 1997 | Silentintroduction | 4 | hypnotic, groovy
    Lyk U Use 2 | 2014 | Moodymann | 4 | playful, bittersweet | heartbreak | explicit; with Andrés
- name: Theo Parrish
  country: US
  voice: none
  fame: 2
  genres: [house, deep house, electronic]
  moods: [hypnotic, raw, groovy]
  sound: dusty, off-grid grooves stretched out like jazz
  kin: [Moodymann, Mr. Fingers, Carl Craig, Floating Points, DJ Sprinkles, Kerri Chandler, Pépé Bradock]
  tracks: |
    Summertime Is Here | 1999 | | 3 | warm, hypnotic | summer | vocal
    Falling Up | 2005 | | 3 | hypnotic, raw
    Solitary Flight | 2002 | | 3 | dreamy, lush
- name: Armand Van Helden
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [house, speed garage, electronic, funky house]
  moods: [energetic, groovy, danceable]
  sound: brash sample loops with hip-hop attitude
  kin: [Basement Jaxx, Masters At Work, Cassius, Todd Edwards, Fatboy Slim, Daft Punk, Modjo]
  tracks: |
    You Don't Know Me | 1999 | 2 Future 4 U | 4 | confident, groovy | identity | with Duane Harden
    My My My | 2004 | Nympho | 4 | euphoric, danceable
    I Want Your Soul | 2007 | Ghettoblaster | 4 | energetic, groovy | desire
- name: Cassius
  country: FR
  language: en
  voice: mixed
  fame: 3
  genres: [house, french house, electronic, funky house]
  moods: [groovy, danceable, sunny]
  sound: rubbery Parisian filter funk with a hip-hop crate-digger's ear
  kin: [Daft Punk, Alan Braxe, Modjo, Justice, Basement Jaxx, Armand Van Helden, Pépé Bradock]
  tracks: |
    I <3 U SO | 2010 | The Rawkers | 3 | passionate, euphoric | love
    Cassius 1999 | 1999 | 1999 | 4 | groovy, danceable
    Feeling for You | 1999 | 1999 | 4 | energetic, groovy | desire
- name: Alan Braxe
  country: FR
  voice: none
  fame: 2
  genres: [house, french house, nu-disco]
  moods: [euphoric, nostalgic, groovy]
  sound: shimmering soft-rock loops compressed into pure bliss
  kin: [Daft Punk, Cassius, Modjo, Justice, Todd Terje, Holy Ghost!, Kavinsky]
  tracks: |
    Intro | 2000 | The Upper Cuts | 4 | euphoric, groovy | | with Fred Falke
    Rubicon | 2004 | The Upper Cuts | 4 | nostalgic, uplifting | | with Fred Falke
    In Love with You | 2003 | The Upper Cuts | 3 | romantic, dreamy | love | vocal
- name: Modjo
  country: FR
  language: en
  voice: male
  fame: 3
  genres: [house, french house, nu-disco, funky house]
  moods: [groovy, romantic, sunny]
  sound: Chic guitar loops and moonlit French-touch romance
  kin: [Daft Punk, Cassius, Alan Braxe, Armand Van Helden, Moloko, Basement Jaxx, Groove Armada]
  tracks: |
    Lady (Hear Me Tonight) | 2000 | Modjo | 4 | groovy, romantic | love, dancing
    Chillin' | 2001 | Modjo | 4 | sunny, groovy | party
    What I Mean | 2001 | Modjo | 3 | smooth, mellow
- name: Deee-Lite
  country: US
  language: en
  voice: female
  fame: 3
  genres: [house, dance-pop, funk]
  moods: [playful, groovy, happy]
  sound: day-glo downtown funk collage in platform shoes
  kin: [Crystal Waters, Inner City, The B-52's, Basement Jaxx, Moloko, Saint Etienne, SNAP!]
  tracks: |
    Groove Is in the Heart | 1990 | World Clique | 4 | groovy, happy | dancing
    Power of Love | 1990 | World Clique | 4 | uplifting, danceable | love
    What Is Love? | 1990 | World Clique | 4 | quirky, hypnotic | love
- name: Crystal Waters
  country: US
  language: en
  voice: female
  fame: 3
  genres: [house, garage house, dance-pop]
  moods: [danceable, groovy]
  sound: a dry, jazzy drawl over indelible organ riffs
  kin: [Inner City, Deee-Lite, Masters At Work, Frankie Knuckles, La Bouche, Kerri Chandler]
  beyond: [Robin S.]
  tracks: |
    Gypsy Woman (She's Homeless) | 1991 | Surprise | 4 | groovy, hypnotic | storytelling, city
    100% Pure Love | 1994 | Storyteller | 4 | danceable, confident | love
    Makin' Happy | 1991 | Surprise | 4 | happy, groovy
- name: Peggy Gou
  country: KR
  language: en
  voice: female
  fame: 3
  genres: [house, deep house, electronic]
  moods: [groovy, sunny, danceable]
  sound: breezy nineties house with cool Korean speak-singing
  kin: [Sofia Kourtesis, Todd Terje, DJ Seinfeld, Bicep, Barry Can't Swim, Octo Octa]
  beyond: [Yaeji]
  tracks: |
    (It Goes Like) Nanana | 2023 | I Hear You | 4 | euphoric, sunny | dancing
    Starry Night | 2019 | Moment | 4 | groovy, happy | night | language ko
    It Makes You Forget (Itgehane) | 2018 | Once | 3 | groovy, hypnotic | | language ko
- name: Fred again..
  country: GB
  language: en
  voice: mixed
  fame: 4
  genres: [electronic, house, uk garage]
  moods: [euphoric, bittersweet, danceable]
  sound: voice notes from friends turned into tearful rave diaries
  kin: [Jamie xx, Four Tet, Bicep, Overmono, Barry Can't Swim, Disclosure, Skrillex, Joy Orbison, Ross from Friends]
  tracks: |
    Delilah (pull me out of this) | 2022 | Actual Life 3 | 4 | euphoric, bittersweet | mental health
    Marea (we've lost dancing) | 2021 | Actual Life | 4 | hopeful, danceable | dancing | with The Blessed Madonna
    adore u | 2023 | ten days | 4 | warm, uplifting | love, family | with Obongjayar
    Kyle (i found you) | 2021 | Actual Life | 3 | tender, hypnotic | love
    Jungle | 2022 | USB | 5 | energetic, heavy
- name: Jamie xx
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, uk bass, future garage]
  moods: [euphoric, nostalgic, nocturnal]
  sound: steel pans and pirate-radio memories in glowing colour
  kin: [Four Tet, Fred again.., The xx, Caribou, Bicep, Joy Orbison, The Avalanches]
  tracks: |
    Loud Places | 2015 | In Colour | 3 | bittersweet, euphoric | longing | with Romy
    Gosh | 2015 | In Colour | 4 | hypnotic, epic
    Far Nearer | 2011 | | 3 | sunny, warm | love
    Baddy on the Floor | 2024 | In Waves | 4 | groovy, euphoric | dancing | with Honey Dijon
- name: Bicep
  country: GB
  voice: none
  fame: 3
  genres: [electronic, breakbeat, house]
  moods: [euphoric, melancholic, hypnotic]
  sound: misty rave breakbeats and ghostly vocal fragments
  kin: [Overmono, Ross from Friends, Orbital, Jamie xx, Four Tet, DJ Seinfeld, Jon Hopkins]
  tracks: |
    Glue | 2017 | Bicep | 3 | nostalgic, euphoric
    Apricots | 2020 | Isles | 4 | hypnotic, euphoric
    Aura | 2017 | Bicep | 4 | hypnotic, energetic
    Atlas | 2020 | Isles | 4 | melancholic, danceable
- name: DJ Koze
  country: DE
  language: en
  voice: mixed
  fame: 2
  genres: [electronic, house, microhouse]
  moods: [psychedelic, warm, quirky]
  sound: woozy, mischievous Hamburg house with a sentimental streak
  kin: [Caribou, Four Tet, Pépé Bradock, Sofia Kourtesis, Róisín Murphy, Ricardo Villalobos, The Avalanches]
  tracks: |
    Pick Up | 2018 | Knock Knock | 4 | bittersweet, groovy | farewell
    XTC | 2015 | | 3 | hypnotic, dreamy
    Nices Wölkchen | 2013 | Amygdala | 3 | dreamy, psychedelic | | with Apparat
- name: Todd Terje
  country: "NO"
  voice: none
  fame: 3
  genres: [nu-disco, space disco, house, balearic]
  moods: [playful, sunny, groovy]
  sound: cocktail-lounge space disco on a bubbling ARP synthesizer
  kin: [Lindstrøm, Alan Braxe, Röyksopp, Hot Chip, Peggy Gou, DJ Koze, Holy Ghost!]
  tracks: |
    Inspector Norse | 2012 | It's Album Time | 4 | happy, groovy
    Delorean Dynamite | 2014 | It's Album Time | 4 | energetic, groovy
    Johnny and Mary | 2014 | It's Album Time | 1 | melancholic, lush | storytelling | vocal; with Bryan Ferry; voice male
- name: Lindstrøm
  country: "NO"
  voice: none
  fame: 2
  genres: [nu-disco, space disco, electronic]
  moods: [hypnotic, euphoric, psychedelic]
  sound: long cosmic-disco voyages on spiralling arpeggios
  kin: [Todd Terje, Jean-Michel Jarre, The Field, Röyksopp, Alan Braxe, Hercules & Love Affair]
  beyond: [Prins Thomas]
  tracks: |
    I Feel Space | 2005 | | 4 | hypnotic, groovy
    Where You Go I Go Too | 2008 | Where You Go I Go Too | 3 | epic, hypnotic
    Closing Shot | 2016 | Windings | 4 | euphoric, sunny
- name: Pépé Bradock
  country: FR
  voice: none
  fame: 1
  genres: [house, deep house, french house]
  moods: [dreamy, hypnotic, warm]
  sound: eccentric Parisian deep house with heart-stopping string loops
  kin: [DJ Koze, Moodymann, Mr. Fingers, Theo Parrish, DJ Sprinkles, Cassius, Octo Octa]
  tracks: |
    Deep Burnt | 1999 | Burning | 3 | lush, hypnotic
    Path of Most Resistance | 2009 | | 4 | hypnotic, psychedelic
- name: Ross from Friends
  country: GB
  voice: none
  fame: 2
  genres: [house, lo-fi house, electronic]
  moods: [nostalgic, dreamy, danceable]
  sound: tape-worn house with wistful, smeared soul samples
  kin: [DJ Seinfeld, Bicep, Four Tet, Barry Can't Swim, Overmono, Octo Octa, Floating Points]
  tracks: |
    Talk to Me You'll Understand | 2015 | | 3 | nostalgic, mellow | | vocal
    John Cage | 2018 | Aphelion | 3 | dreamy, mellow | | vocal
    The Daisy | 2021 | Tread | 4 | bittersweet, danceable
- name: DJ Seinfeld
  country: SE
  voice: none
  fame: 2
  genres: [house, lo-fi house, breakbeat]
  moods: [bittersweet, nostalgic, danceable]
  sound: break-up house heard through a haze of hiss
  kin: [Ross from Friends, Bicep, Barry Can't Swim, Octo Octa, Peggy Gou, Fred again.., Burial]
  tracks: |
    U | 2016 | Time Spent Away from U | 3 | melancholic, nostalgic | heartbreak | vocal
    These Things Will Come to Be | 2021 | Mirrors | 4 | hopeful, bittersweet | | vocal
    Time Spent Away from U | 2017 | Time Spent Away from U | 4 | bittersweet, raw | | vocal
- name: Octo Octa
  country: US
  voice: none
  fame: 2
  genres: [house, deep house, breakbeat]
  moods: [euphoric, warm, spiritual]
  sound: open-hearted rave house about love and trans joy
  kin: [DJ Sprinkles, Kerri Chandler, DJ Seinfeld, Peggy Gou, Ross from Friends, Sofia Kourtesis]
  beyond: [Eris Drew]
  tracks: |
    I Need You | 2019 | For Lovers | 3 | euphoric, tender | love | vocal
    Fleeting Moments of Freedom (Wooo) | 2017 | Where Are We Going? | 4 | uplifting, groovy
    Spin Girl, Let's Activate! | 2019 | Resonant Body | 5 | energetic, euphoric
- name: Sofia Kourtesis
  country: PE
  language: es
  voice: female
  fame: 2
  genres: [house, deep house, electronic]
  moods: [warm, bittersweet, danceable]
  sound: sunlit collage house carrying family memories from Lima
  kin: [DJ Koze, Caribou, Barry Can't Swim, Ela Minus, Peggy Gou, Four Tet, Kelly Lee Owens]
  tracks: |
    La Perla | 2021 | Fresia Magdalena | 3 | dreamy, bittersweet | sea, grief
    Madres | 2023 | Madres | 4 | warm, hopeful | family
    By Your Side | 2021 | Fresia Magdalena | 4 | euphoric, groovy | | language en
- name: RÜFÜS DU SOL
  country: AU
  language: en
  voice: male
  fame: 3
  genres: [electronic, deep house, progressive house, melodic house]
  moods: [atmospheric, bittersweet, euphoric]
  sound: aching vocals over slow-building desert-sunset house
  kin: [Lane 8, Ben Böhmer, ODESZA, Moderat, Bonobo, Duke Dumont]
  beyond: [Bob Moses]
  tracks: |
    Innerbloom | 2015 | Bloom | 3 | hypnotic, epic | longing
    You Were Right | 2015 | Bloom | 4 | danceable, bittersweet | heartbreak
    On My Knees | 2021 | Surrender | 4 | dark, danceable | desire
- name: Lane 8
  country: US
  voice: none
  fame: 2
  genres: [progressive house, deep house, electronic, melodic house]
  moods: [dreamy, warm, uplifting]
  sound: gently glowing melodic house for long drives
  kin: [Ben Böhmer, RÜFÜS DU SOL, Above & Beyond, Kaskade, deadmau5, Way Out West, Tycho]
  tracks: |
    Fingerprint | 2016 | | 3 | hypnotic, dreamy
    Atlas | 2018 | Little by Little | 4 | uplifting, hypnotic
    Brightest Lights | 2019 | Brightest Lights | 3 | hopeful, warm | | vocal; with POLIÇA; voice female
- name: Ben Böhmer
  country: DE
  voice: none
  fame: 2
  genres: [progressive house, deep house, melodic house, organic house, melodic techno]
  moods: [dreamy, bittersweet, atmospheric]
  sound: weightless, wistful house that drifts like a balloon
  kin: [Lane 8, RÜFÜS DU SOL, Stephan Bodzin, Paul Kalkbrenner, Bonobo, Max Cooper, Way Out West]
  tracks: |
    Beyond Beliefs | 2021 | Begin Again | 3 | bittersweet, euphoric
    Breathing | 2019 | Breathing | 3 | dreamy, hopeful | | vocal; with Nils Hoffmann; with Malou; voice female
    Flug & Fall | 2017 | | 3 | melancholic, hypnotic
- name: FISHER
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [house, tech house, edm]
  moods: [energetic, danceable, playful]
  sound: foghorn drops and rolling bass from a grinning ex-surfer
  kin: [Duke Dumont, Armand Van Helden, Sammy Virji, Disclosure, Calvin Harris, Chris Lake, Dom Dolla]
  tracks: |
    Losing It | 2018 | | 5 | energetic, danceable
    You Little Beauty | 2019 | | 5 | energetic, groovy
    TAKE IT OFF | 2023 | | 4 | danceable, sensual | party | with Aatig
- name: Duke Dumont
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [house, deep house, dance-pop, future house]
  moods: [sunny, danceable, groovy]
  sound: poolside house with big soulful hooks
  kin: [Disclosure, Calvin Harris, RÜFÜS DU SOL, FISHER, Clean Bandit, Kygo]
  beyond: [Gorgon City]
  tracks: |
    Ocean Drive | 2015 | Blasé Boys Club Part 1 | 4 | nocturnal, groovy | road, heartbreak
    I Got U | 2014 | | 4 | sunny, happy | love | with Jax Jones
    Need U (100%) | 2013 | | 4 | danceable, groovy | desire | with A*M*E
- name: Hercules & Love Affair
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [nu-disco, house, electronic]
  moods: [danceable, groovy, bittersweet]
  sound: mournful, mythic queer disco with live horns
  kin: [Holy Ghost!, Róisín Murphy, Frankie Knuckles, Hot Chip, LCD Soundsystem, Scissor Sisters, Lindstrøm]
  tracks: |
    Blind | 2008 | Hercules and Love Affair | 4 | bittersweet, danceable | growing up, loneliness
    You Belong | 2008 | Hercules and Love Affair | 4 | groovy, danceable | heartbreak
    Hercules Theme | 2008 | Hercules and Love Affair | 3 | groovy, playful
- name: Barry Can't Swim
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [house, deep house, electronic]
  moods: [sunny, warm, euphoric]
  sound: jazz piano and globe-trotting vocals over beaming house
  kin: [Fred again.., Bonobo, Sofia Kourtesis, Ross from Friends, DJ Seinfeld, Jamie xx, Caribou]
  tracks: |
    Sunsleeper | 2023 | When Will We Land? | 4 | sunny, euphoric
    How It Feels | 2023 | When Will We Land? | 3 | bittersweet, warm
    Kimbara | 2024 | | 4 | happy, danceable | | language es
- name: DJ Sprinkles
  aliases: [Terre Thaemlitz]
  country: US
  voice: none
  fame: 1
  genres: [house, deep house, ambient house]
  moods: [melancholic, hypnotic, reflective]
  sound: hushed, sorrowful deep house that remembers its queer roots
  kin: [Mr. Fingers, Theo Parrish, Moodymann, Octo Octa, Pépé Bradock, Jan Jelinek, Kerri Chandler]
  tracks: |
    Grand Central, Pt. I (Deep Into the Bowel of House) | 2008 | Midtown 120 Blues | 3 | hypnotic, nocturnal
    House Music Is Controllable Desire You Can Own | 2008 | Midtown 120 Blues | 3 | warm, hypnotic
    Ball'r (Madonna-Free Zone) | 2008 | Midtown 120 Blues | 3 | melancholic, dreamy | identity | vocal; explicit
- name: Nicolas Jaar
  country: CL
  language: en
  voice: male
  fame: 3
  genres: [electronic, microhouse, downtempo, experimental]
  moods: [nocturnal, hypnotic, atmospheric]
  sound: slow, smoky house full of silence and stray piano
  kin: [Ricardo Villalobos, Four Tet, DJ Koze, James Blake, Floating Points, Pantha du Prince]
  beyond: [DARKSIDE]
  tracks: |
    Space Is Only Noise If You Can See | 2011 | Space Is Only Noise | 3 | dark, hypnotic
    Mi Mujer | 2010 | | 3 | groovy, hypnotic | | language es
    No | 2016 | Sirens | 2 | hypnotic, reflective | protest, history | language es
- name: Benny Benassi
  country: IT
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, electro house]
  moods: [energetic, danceable]
  sound: robot voices over pumping buzz-saw bass
  kin: [David Guetta, deadmau5, Eric Prydz, Bob Sinclar, Justice, Tiësto, Swedish House Mafia]
  tracks: |
    Satisfaction | 2002 | Hypnotica | 5 | energetic | desire
    Cinema | 2011 | Electroman | 4 | euphoric | love | with Gary Go
    Love Is Gonna Save Us | 2003 | Hypnotica | 4 | hypnotic
- name: Bob Sinclar
  country: FR
  language: en
  voice: male
  fame: 3
  genres: [electronic, house, french house, funky house]
  moods: [sunny, uplifting]
  sound: whistled peace-and-love hooks for Ibiza terraces
  kin: [David Guetta, Modjo, Cassius, Armand Van Helden, Benny Benassi, Basement Jaxx, Eric Prydz]
  tracks: |
    Love Generation | 2005 | Western Dream | 4 | sunny | love | with Gary Pine
    World, Hold On | 2006 | Western Dream | 4 | uplifting | | with Steve Edwards
    I Feel for You | 2000 | Champs Elysées | 4 | groovy | love
- name: Black Coffee
  country: ZA
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, deep house, afro house]
  moods: [hypnotic, smooth]
  sound: patient, soulful house with spare African percussion
  kin: [Kabza De Small, Master KG, Kerri Chandler, Kelvin Momo, RÜFÜS DU SOL, Masters At Work, DJ Maphorisa]
  tracks: |
    Drive | 2018 | Subconsciously | 3 | nocturnal | | with David Guetta; with Delilah Montagu
    Superman | 2009 | Home Brewed | 3 | smooth | love | with Bucie
    We Dance Again | 2015 | Pieces of Me | 3 | uplifting | dancing | with Nakhane
- name: Chris Lake
  country: GB
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, tech house, bass house]
  moods: [groovy, danceable]
  sound: rubbery bass lines under deadpan vocal hooks
  kin: [FISHER, Dom Dolla, Disclosure, Duke Dumont, deadmau5, Fred again.., Armand Van Helden]
  tracks: |
    Turn Off the Lights | 2018 | | 4 | groovy | party | with Alexis Roberts
    Operator (Ring Ring) | 2017 | | 4 | playful | | with Dances With White Girls
    Beggin' | 2023 | | 4 | danceable | | with Aluna
- name: Dom Dolla
  country: AU
  language: en
  voice: mixed
  fame: 3
  genres: [electronic, house, tech house]
  moods: [danceable, groovy]
  sound: big-room bass wobble with nineties rave hooks
  kin: [Chris Lake, FISHER, RÜFÜS DU SOL, Disclosure, Duke Dumont, Fred again.., Peggy Gou]
  tracks: |
    Rhyme Dust | 2023 | | 4 | groovy | | with MK
    Saving Up | 2023 | | 4 | euphoric | love
    Take It | 2018 | | 4 | groovy
