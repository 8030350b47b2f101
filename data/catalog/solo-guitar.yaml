- name: Leo Kottke
  country: US
  voice: none
  fame: 3
  genres: [folk, american primitivism, fingerstyle]
  moods: [energetic, warm]
  instruments: [acoustic guitar]
  sound: locomotive twelve-string picking with a droll streak
  kin: [John Fahey, Michael Hedges, Tommy Emmanuel, Jack Rose, Robbie Basho, William Tyler, Yasmin Williams]
  tracks: |
    Vaseline Machine Gun | 1969 | 6- and 12-String Guitar | 4 | energetic, playful
    The Fisherman | 1969 | 6- and 12-String Guitar | 3 | warm, sunny
    Watermelon | 1969 | 6- and 12-String Guitar | 4 | energetic, happy
- name: Jack Rose
  country: US
  voice: none
  fame: 2
  genres: [folk, american primitivism, fingerstyle]
  moods: [hypnotic, raw]
  instruments: [acoustic guitar, slide guitar]
  sound: ragtime and raga thumped out on steel strings
  kin: [John Fahey, Robbie Basho, Gwenifer Raymond, James Blackshaw, Marisa Anderson, William Tyler, Leo Kottke]
  tracks: |
    Kensington Blues | 2005 | Kensington Blues | 3 | warm, bittersweet
    Cross the North Fork | 2005 | Kensington Blues | 3 | hypnotic, reflective
    Blues for Percy Danforth | 2010 | Luck in the Valley | 2 | hypnotic, meditative
- name: William Tyler
  country: US
  voice: none
  fame: 2
  genres: [folk, american primitivism, americana, ambient americana]
  moods: [reflective, warm]
  instruments: [acoustic guitar, electric guitar]
  sound: wordless guitar road songs for a vanishing America
  kin: [Marisa Anderson, Hayden Pedigo, Yasmin Williams, John Fahey, Jack Rose, Bill Frisell, James Blackshaw]
  tracks: |
    Highway Anxiety | 2016 | Modern Country | 2 | reflective, hypnotic | road
    Fail Safe | 2019 | Goes West | 3 | hopeful, sunny
    Country of Illusion | 2013 | Impossible Truth | 2 | hypnotic, reflective
- name: Michael Hedges
  country: US
  voice: none
  fame: 2
  genres: [new age, fingerstyle, folk]
  moods: [reflective, complex]
  instruments: [acoustic guitar]
  sound: tapped, slapped guitar ringing with harmonics
  kin: [Andy McKee, Leo Kottke, Antoine Dufour, Tommy Emmanuel, Yasmin Williams, George Winston, Pat Metheny]
  tracks: |
    Aerial Boundaries | 1984 | Aerial Boundaries | 3 | hypnotic, uplifting
    Ragamuffin | 1984 | Aerial Boundaries | 3 | warm, playful
    Layover | 1981 | Breakfast in the Field | 2 | warm, reflective
- name: Tommy Emmanuel
  country: AU
  voice: none
  fame: 3
  genres: [fingerstyle, folk, country]
  moods: [warm, energetic]
  instruments: [acoustic guitar]
  sound: a whole grinning band played on one guitar
  kin: [Andy McKee, Leo Kottke, Michael Hedges, Antoine Dufour, Rodrigo y Gabriela, Django Reinhardt]
  beyond: [Chet Atkins]
  tracks: |
    Angelina | 2004 | Endless Road | 2 | tender, warm
    Guitar Boogie | | | 5 | energetic, playful
    Those Who Wait | 2000 | Only | 2 | reflective, hopeful
- name: Andy McKee
  country: US
  voice: none
  fame: 3
  genres: [fingerstyle, new age, folk]
  moods: [warm, uplifting]
  instruments: [acoustic guitar]
  sound: two-handed tapping and drumming on the guitar's body
  kin: [Michael Hedges, Antoine Dufour, Tommy Emmanuel, Yasmin Williams, Leo Kottke, Rodrigo y Gabriela]
  beyond: [Don Ross]
  tracks: |
    Drifting | 2005 | Art of Motion | 3 | groovy, uplifting
    Rylynn | 2005 | Art of Motion | 2 | tender, bittersweet
    For My Father | 2005 | Art of Motion | 2 | tender, reflective
- name: Rodrigo y Gabriela
  country: MX
  voice: none
  fame: 3
  genres: [flamenco, acoustic rock, fingerstyle]
  moods: [energetic, passionate]
  instruments: [acoustic guitar]
  sound: two nylon-string guitars attacked with thrash-metal fury
  kin: [Paco de Lucía, Tommy Emmanuel, Andy McKee, Gipsy Kings, Antoine Dufour, Django Reinhardt, Michael Hedges]
  tracks: |
    Tamacun | 2006 | Rodrigo y Gabriela | 5 | energetic, passionate
    Diablo Rojo | 2006 | Rodrigo y Gabriela | 5 | energetic, danceable
    Hanuman | 2009 | 11:11 | 5 | energetic, passionate
- name: Francisco Tárrega
  aliases: [Tárrega]
  country: ES
  voice: none
  fame: 3
  genres: [classical, classical guitar, romantic classical]
  moods: [tender, nostalgic]
  instruments: [acoustic guitar]
  sound: trembling salon miniatures that founded the classical guitar
  kin: [Agustín Barrios, Joaquín Rodrigo, Frédéric Chopin, John Dowland, Federico Mompou, Heitor Villa-Lobos]
  beyond: [Isaac Albéniz]
  tracks: |
    Recuerdos de la Alhambra | 1899 | | 2 | nostalgic, melancholic
    Capricho árabe | 1892 | | 2 | romantic, reflective
    Lágrima | | | 1 | tender, calm
- name: Agustín Barrios
  aliases: [Agustín Barrios Mangoré]
  country: PY
  voice: none
  fame: 2
  genres: [classical, classical guitar, romantic classical]
  moods: [romantic, reflective]
  instruments: [acoustic guitar]
  sound: devout, rippling guitar poems from Paraguay
  kin: [Francisco Tárrega, Joaquín Rodrigo, Johann Sebastian Bach, Frédéric Chopin, John Dowland, Gustavo Santaolalla, Heitor Villa-Lobos]
  tracks: |
    La Catedral | 1921 | | 2 | spiritual, reflective
    Julia Florida | 1938 | | 1 | romantic, tender
    Una limosna por el amor de Dios | 1944 | | 2 | melancholic, spiritual
- name: Joaquín Rodrigo
  country: ES
  voice: none
  fame: 3
  genres: [classical, classical guitar]
  moods: [romantic, nostalgic]
  instruments: [acoustic guitar, orchestra]
  sound: guitar concertos scented with Spanish palace gardens
  kin: [Francisco Tárrega, Agustín Barrios, Maurice Ravel, Georges Bizet, Federico Mompou, Paco de Lucía]
  beyond: [Manuel de Falla]
  tracks: |
    Concierto de Aranjuez: Adagio | 1939 | | 2 | melancholic, passionate
    Concierto de Aranjuez: Allegro con spirito | 1939 | | 3 | sunny, playful
    Fantasía para un gentilhombre | 1954 | | 2 | warm, nostalgic
- name: Yasmin Williams
  country: US
  voice: none
  fame: 2
  genres: [folk, fingerstyle]
  moods: [sunny, calm]
  instruments: [acoustic guitar]
  sound: lap-tapped guitar and kalimba sparkling like a creek
  kin: [William Tyler, Hayden Pedigo, Michael Hedges, Marisa Anderson, Andy McKee, Gwenifer Raymond, Mary Lattimore]
  tracks: |
    Sunshowers | 2021 | Urban Driftwood | 2 | sunny, hopeful
    Juvenescence | 2021 | Urban Driftwood | 2 | warm, uplifting
    I Wonder (Song for Michael) | 2021 | Urban Driftwood | 2 | tender, reflective
- name: Gwenifer Raymond
  country: GB
  voice: none
  fame: 1
  genres: [folk, american primitivism, fingerstyle]
  moods: [dark, raw]
  instruments: [acoustic guitar]
  sound: furious Welsh gothic fingerpicking at punk speed
  kin: [Jack Rose, John Fahey, Marisa Anderson, Robbie Basho, James Blackshaw, Skip James, Yasmin Williams]
  tracks: |
    Sometimes There's Blood | 2018 | You Never Were Much of a Dancer | 4 | dark, raw
    Hell for Certain | 2020 | Strange Lights over Garth Mountain | 4 | tense, energetic
    Eulogy for Dead French Composers | 2020 | Strange Lights over Garth Mountain | 2 | eerie, reflective
- name: James Blackshaw
  country: GB
  voice: none
  fame: 1
  genres: [folk, american primitivism, minimalism]
  moods: [hypnotic, spiritual]
  instruments: [acoustic guitar]
  sound: twelve-string cascades that ring like church bells
  kin: [Robbie Basho, Jack Rose, William Tyler, John Fahey, Lubomyr Melnyk, Gwenifer Raymond, Hayden Pedigo]
  tracks: |
    The Cloud of Unknowing | 2007 | The Cloud of Unknowing | 2 | hypnotic, spiritual
    Running to the Ghost | 2007 | The Cloud of Unknowing | 2 | hypnotic, bittersweet
    Cross | 2009 | The Glass Bead Game | 2 | lush, hypnotic
- name: Marisa Anderson
  country: US
  voice: none
  fame: 1
  genres: [folk, american primitivism, americana, ambient americana]
  moods: [reflective, sparse]
  instruments: [electric guitar]
  sound: dusty electric guitar meditations on blues and hymns
  kin: [William Tyler, Jack Rose, Gwenifer Raymond, Bill Frisell, Hayden Pedigo, John Fahey, Yasmin Williams]
  tracks: |
    Cloud Corner | 2018 | Cloud Corner | 2 | warm, hypnotic
    Into the Light | 2016 | Into the Light | 2 | reflective, cinematic
    Waking | 2022 | Still, Here | 1 | calm, reflective
- name: Hayden Pedigo
  country: US
  voice: none
  fame: 1
  genres: [folk, american primitivism, fingerstyle, ambient americana]
  moods: [calm, nostalgic]
  instruments: [acoustic guitar]
  sound: patient picking with the pauses of the Texas plains
  kin: [William Tyler, Yasmin Williams, Marisa Anderson, John Fahey, James Blackshaw, Leo Kottke, Jack Rose]
  tracks: |
    Carthage | 2021 | Letting Go | 2 | warm, nostalgic
    Letting Go | 2021 | Letting Go | 2 | calm, reflective
    The Happiest Times I Ever Ignored | 2023 | The Happiest Times I Ever Ignored | 1 | bittersweet, calm
- name: Antoine Dufour
  country: CA
  voice: none
  fame: 1
  genres: [fingerstyle, new age, folk]
  moods: [uplifting, complex]
  instruments: [acoustic guitar]
  sound: intricate, percussive guitar full of chiming harmonics
  kin: [Andy McKee, Michael Hedges, Tommy Emmanuel, Yasmin Williams, Leo Kottke, Rodrigo y Gabriela]
  beyond: [Don Ross]
  tracks: |
    These Moments | 2008 | Existence | 2 | warm, reflective
    Spiritual Groove | 2006 | Development | 3 | groovy, uplifting
